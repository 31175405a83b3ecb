//! Sums samples by their line, and by the callers that led there.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::profile::figures::{Frame, Sample};

/// The field names are those of the JSON format.
#[derive(Debug, Serialize)]
pub struct HotLine<'a> {
    #[serde(flatten)]
    pub frame: &'a Frame,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<&'a str>,
    pub share: f64,
    /// The function of the standard library that takes most of its time, if one does.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub standard_function: Option<&'a str>,
    pub callers: Vec<Callers<'a>>,
}

/// One way to get to a line.
#[derive(Debug, Serialize)]
pub struct Callers<'a> {
    /// Of that line's time.
    pub share: f64,
    /// The nearest first.
    pub stack: Vec<&'a Frame>,
}

/// With the largest share first.
pub fn hot_lines<'a>(samples: &[&'a Sample]) -> Vec<HotLine<'a>> {
    let line = |(_, share, samples): (_, _, Vec<&'a Sample>)| {
        let standard = shares(&samples, |sample| sample.standard.as_deref()).remove(0);
        let stacks = shares(&samples, |sample| {
            let mut stack = Vec::from_iter(sample.frames.iter().rev().skip(1));
            stack.dedup();
            stack
        });
        HotLine {
            frame: samples[0].line(),
            text: samples[0].text.as_deref(),
            share,
            standard_function: standard.0.filter(|_| standard.1 > 0.5),
            callers: stacks
                .into_iter()
                .filter(|(stack, ..)| !stack.is_empty())
                .map(|(stack, share, _)| Callers { share, stack })
                .collect(),
        }
    };
    shares(samples, |sample| &sample.line().place).into_iter().map(line).collect()
}

/// Each key with its share of the weight and its samples, the largest share first.
fn shares<'a, K: Ord>(
    samples: &[&'a Sample],
    key: impl Fn(&'a Sample) -> K,
) -> Vec<(K, f64, Vec<&'a Sample>)> {
    let weight = |samples: &[&Sample]| samples.iter().map(|sample| sample.weight).sum::<f64>();
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    samples.iter().for_each(|&sample| groups.entry(key(sample)).or_default().push(sample));
    let whole = weight(samples);
    let mut shares =
        Vec::from_iter(groups.into_iter().map(|(key, own)| (key, weight(&own) / whole, own)));
    shares.sort_by(|a, b| b.1.total_cmp(&a.1));
    shares
}
