#include <cthanoi/hana.hpp>
#include <cthanoi/print.hpp>

#if defined(WANTS_OWN_BOOST) && !defined(HAS_OWN_BOOST)
#error "cthanoi::hana does not use the project's own Boost::headers"
#endif

int main() {
  namespace tl = cthanoi::type_level;
  cthanoi::print(tl::to_array(tl::solve(boost::hana::int_c<2>)), {.end = " "});
}
