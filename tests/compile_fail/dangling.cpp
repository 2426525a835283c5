// Each case keeps a view of a temporary, and clang must warn of it.
#include <cthanoi/cthanoi.hpp>
#include <string_view>
#include <type_traits>

namespace ct = cthanoi;

// A pattern takes any text that outlives it, and no other.
template <class... Text>
constexpr int patterns_from = (int{std::is_constructible_v<ct::move_pattern, Text>} + ...);
using owner = decltype(ct::draw(ct::position{}));
static_assert(patterns_from<const char*, std::string_view, const std::string_view, owner&> == 4);
static_assert(patterns_from<owner, const owner> == 0);

ct::verdict judged();
ct::game started();
ct::recorder<1> recorded();
owner drawn();

void keep() {
#ifdef CASE_message
  const std::string_view kept = judged().message();
#endif
#ifdef CASE_view
  const auto kept = drawn().view();
#endif
#ifdef CASE_c_str
  const char* kept = drawn().c_str();
#endif
#ifdef CASE_data
  const char* kept = drawn().data();
#endif
#ifdef CASE_record
  const auto kept = judged().record();
#endif
#ifdef CASE_goal
  const auto& kept = started().goal();
#endif
#ifdef CASE_rules
  const auto& kept = started().rules();
#endif
#ifdef CASE_recorded_move
  const auto& kept = recorded()[0];
#endif
#ifdef CASE_first_recorded
  const auto* kept = recorded().begin();
#endif
#ifdef CASE_end_of_recorded
  const auto* kept = recorded().end();
#endif
#ifdef CASE_arrow
  const auto* kept = ct::packed_moves<2>.begin().operator->().operator->();
#endif
#ifdef CASE_pattern
  const ct::move_pattern kept(drawn().view());
#endif
#ifdef CASE_error
  const ct::hanoi_error kept(drawn().c_str());
#endif
}
