//! Pins each limit of rustc's const evaluator, with nothing but rustc. Change a number and look.

use crate::rustc::{CALL_DEPTH, DENIED, LINT_STEP, NOTHING, WARNING_STEP, complaints, spend};

#[test]
fn the_lint_denies_step_two_million() {
    // The second const shows that each has a budget of its own.
    let under = format!("const A: () = {}; const B: () = {};", spend(LINT_STEP - 1), spend(9));
    assert_eq!(complaints(&under), NOTHING);
    // An `allow` on the function does not help.
    let function =
        format!("#[allow(long_running_const_eval)] const fn f() {}", spend(LINT_STEP - 1));
    assert_eq!(complaints(&format!("{function} const A: () = f();")), DENIED);
}

#[test]
fn an_allowed_const_is_warned_about_later() {
    let allowed =
        |steps| format!("#[allow(long_running_const_eval)] const A: () = {};", spend(steps));
    assert_eq!(complaints(&allowed(WARNING_STEP - 1)), NOTHING);
    assert_eq!(complaints(&allowed(WARNING_STEP)), ["warning"]);
}

#[test]
fn calls_nest_one_less_deep_than_the_recursion_limit() {
    let nest = |calls| {
        format!(
            "const fn nest(n: u64) {{ if n > 1 {{ nest(n - 1) }} }} const A: () = nest({calls});"
        )
    };
    assert_eq!(complaints(&nest(CALL_DEPTH)), NOTHING);
    assert_eq!(complaints(&nest(CALL_DEPTH + 1)), ["error E0080"]);
    assert_eq!(complaints(&format!("#![recursion_limit = \"256\"] {}", nest(255))), NOTHING);
}
