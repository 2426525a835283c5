// A CRC-32 table for firmware. The compiler works it out and checks it, and the chip keeps it in
// read-only memory. This needs nothing of the puzzle, and no heap, exceptions or I/O.
#include <cstddef>
#include <cstdint>
#include <cthanoi/tabulate.hpp>
#include <string_view>

namespace ct = cthanoi;

constexpr std::uint32_t polynomial = 0xEDB88320;  // That of Ethernet and ZIP, lowest bit first.

// Divides one byte by the polynomial, a bit at a time.
constexpr std::uint32_t remainder_of(std::size_t byte) {
  auto rest = static_cast<std::uint32_t>(byte);
  for (int bit = 0; bit < 8; ++bit) rest = rest % 2 == 1 ? (rest >> 1) ^ polynomial : rest >> 1;
  return rest;
}

inline constexpr const auto& crc_table = ct::tabulate<256, remainder_of>;

// A CRC is linear: the row for a byte is the exclusive-or of the rows for its bits.
constexpr bool is_linear(std::size_t byte, std::uint32_t row) {
  const std::size_t higher_bits = byte & (byte - 1);
  const std::size_t lowest_bit = byte - higher_bits;
  return row == (crc_table[higher_bits] ^ crc_table[lowest_bit]);
}

static_assert(ct::holds<ct::every_row<crc_table, is_linear>>{});

constexpr std::uint32_t crc32(std::string_view message) {
  std::uint32_t crc = 0xFFFFFFFF;
  for (const char byte : message)
    crc = (crc >> 8) ^ crc_table[(crc ^ static_cast<std::uint8_t>(byte)) & 0xFF];
  return ~crc;
}

static_assert(crc32("123456789") == 0xCBF43926);  // The published check value.

int main() {
  char packet[] = "a packet";
  const std::uint32_t sent = crc32(packet);
  packet[3] ^= 1;  // One bit flips on the way.
  return crc32(packet) != sent ? 0 : 1;
}
