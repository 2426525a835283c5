// Prints a table, through the lean header or through the one with the whole library.
#ifdef WHOLE_LIBRARY
#include <cthanoi/print.hpp>
#else
#include <cthanoi/print_tables.hpp>
#endif

int main() { cthanoi::print(cthanoi::moves<10>); }
