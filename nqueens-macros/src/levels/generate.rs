//! Makes the text of a pack from `generate` and its options.

use nqueens_core::__private::Recipe;

use super::seen::Seen;
use crate::call::Options;

pub fn recipe(count: u64, options: &Options) -> Recipe {
    let mut recipe = Recipe { count, ..Recipe::DEFAULT };
    if let Some(sizes) = &options.sizes {
        recipe.sizes = (*sizes.value.start(), *sizes.value.end());
    }
    if let Some(grades) = &options.grades {
        recipe.grades = grades.value;
    }
    if let Some(seed) = &options.seed {
        recipe.seed = seed.value;
    }
    recipe
}

/// The text, or why there is none.
pub fn text(recipe: Recipe, budget: u64) -> Result<String, String> {
    let (mut text, mut seen) = (String::new(), Seen::default());
    let made = recipe.make(budget, &mut |level, _| {
        let is_new = seen.earlier(level, 0).is_none();
        if is_new {
            text += &format!("{level}\n\n");
        }
        is_new
    });
    match made {
        Ok(()) => Ok(text),
        Err(unmet) => Err(unmet.to_string()),
    }
}
