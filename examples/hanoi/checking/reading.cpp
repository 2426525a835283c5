#include "reading.hpp"

#include "frame.hpp"

namespace program {

using reading::doubt;

namespace {

/// A report names its pattern on one line. There, a mark such as # may open a comment where it did
/// not in the text, and `--format` would then take other parts.
bool can_be_stated(const reading::pattern& form) {
  const std::string text = text_of(form);
  return reading::parse_pattern(text)->size == form.size;
}

}  // namespace

std::string text_of(const reading::pattern& form) {
  std::string text;
  reading::write_pattern(text, form);
  return text;
}

outcome judge_by(reading::candidate inferred, const reading::lexer& text,
                 const reading::setting& puzzle) {
  if (inferred.flaw == doubt::none && !can_be_stated(inferred.form))
    inferred.flaw = doubt::comment_in_a_move;
  return {reading::judge_by(inferred, text, puzzle), inferred.form};
}

outcome judge_by(const patterns& stated, const reading::lexer& text,
                 const reading::setting& puzzle) {
  if (stated.empty()) return program::judge_by(reading::infer_pattern(text, puzzle), text, puzzle);

  const auto judge_exactly = [&](const patterns& forms) {
    return outcome{reading::judge(text, {forms.data(), forms.size()}, puzzle).decide()};
  };
  const outcome exact = judge_exactly(stated);
  const doubt cause = exact.objection.cause;
  const bool has_text_left_over =
      cause == doubt::no_move || cause == doubt::uneven_list || cause == doubt::possible_move;
  const patterns framed =
      has_text_left_over ? with_the_rest_of_a_line(stated, text, puzzle) : patterns();
  if (framed.empty()) return exact;

  const outcome wider = judge_exactly(framed);
  const bool gets_further = cause == doubt::no_move || wider.right_reading ||
                            wider.objection.culprit.line > exact.objection.culprit.line;
  return !wider.objection || gets_further ? wider : exact;
}

}  // namespace program
