//! A report as a picture: steps and CPU time against size, on log scales.

use anyhow::Result;
use indicatif::HumanCount;
use plotters::coord::Shift;
use plotters::prelude::*;

use super::report::{Report, Run, Verdict, short_name};

const WIDTH: u32 = 960;
const PANEL_HEIGHT: u32 = 420;
const LEGEND_LINE: u32 = 20;

/// From Paul Tol's schemes, which colour-blind readers can tell apart. No two share a hue.
const COLOURS: [RGBColor; 6] = [
    RGBColor(204, 51, 17),
    RGBColor(221, 170, 51),
    RGBColor(34, 136, 51),
    RGBColor(170, 51, 119),
    RGBColor(0, 119, 187),
    RGBColor(0, 0, 0),
];

type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;

struct Panel {
    title: &'static str,
    figure: fn(&Run) -> Option<f64>,
    /// Heights at which to draw a limit.
    limits: Vec<u64>,
}

pub fn render(report: &Report) -> Result<String> {
    let mut lints: Vec<_> = report.toolchains.iter().filter_map(|one| one.lint_step).collect();
    lints.dedup();
    let steps = Panel {
        title: "Steps of the heaviest const",
        // A log scale has no place for 0.
        figure: |run| run.steps.or(run.steps_at_least).map(|steps| steps.max(1) as f64),
        limits: lints,
    };
    let time = Panel {
        title: "CPU seconds",
        figure: |run| {
            Some(run.cpu_seconds.max(0.001)).filter(|_| run.verdict != Verdict::Unsupported)
        },
        limits: Vec::new(),
    };

    let mut svg = String::new();
    let legend_rows = report.series().count() as u32 + 1;
    let height = PANEL_HEIGHT + LEGEND_LINE * (legend_rows + 1);
    let page = SVGBackend::with_string(&mut svg, (WIDTH, height)).into_drawing_area();
    page.fill(&WHITE)?;
    {
        let (panels, legend) = page.split_vertically(PANEL_HEIGHT);
        let (left, right) = panels.split_horizontally(WIDTH / 2);
        steps.draw(&left, report)?;
        time.draw(&right, report)?;
        draw_legend(&legend, report)?;
    }
    page.present()?;
    drop(page);
    Ok(svg)
}

impl Panel {
    fn draw(&self, area: &Area<'_>, report: &Report) -> Result<()> {
        let sizes = || report.runs.iter().map(|run| run.n as f64);
        let (first, last) = extent(sizes()).unwrap_or((0.0, 0.0));
        let limits = self.limits.iter().map(|&limit| limit as f64);
        let heights = report.runs.iter().filter_map(self.figure).chain(limits);
        let (low, high) = extent(heights).unwrap_or((1.0, 1.0));
        let margin = ((last - first) / 25.0).max(0.3);
        let (left, right) = (first - margin, last + margin);
        let (bottom, top) =
            (10f64.powf(low.log10().floor()), 10f64.powf((high * 1.5).log10().ceil()));

        let most_labels = if last < 1000.0 { 12 } else { 4 };
        let mut chart = ChartBuilder::on(area)
            .caption(self.title, ("sans-serif", 20))
            .margin(12)
            .x_label_area_size(40)
            .y_label_area_size(80)
            .build_cartesian_2d(left..right, (bottom..top).log_scale())?;
        chart
            .configure_mesh()
            .max_light_lines(0)
            .bold_line_style(BLACK.mix(0.1))
            .label_style(("sans-serif", 15))
            .x_desc("n")
            .x_labels(((last - first) as usize).saturating_add(2).min(most_labels))
            .x_label_formatter(&|n| {
                if n.fract() == 0.0 { n.abs().to_string() } else { String::new() }
            })
            .y_label_formatter(&|&y| {
                if y < 1.0 {
                    format!("{}", y as f32)
                } else {
                    HumanCount(y.round() as u64).to_string()
                }
            })
            .draw()?;

        for &limit in &self.limits {
            let (start, end) = ((left, limit as f64), (right, limit as f64));
            chart.draw_series(DashedLineSeries::new([start, end], 6, 4, BLACK.into()))?;
            let label = format!("lint limit: {}", HumanCount(limit));
            let label = EmptyElement::at(start) + Text::new(label, (6, -18), ("sans-serif", 15));
            chart.draw_series([label])?;
        }

        for (index, runs) in report.series().enumerate() {
            let colour = colour(index);
            let point = |run: &Run| Some((run.n as f64, (self.figure)(run)?));
            let accepted = |run: &&Run| run.verdict == Verdict::Accepted;
            let line = || runs.iter().filter(accepted).filter_map(point);
            // Every other line is dashed, so that one which covers its neighbour lets it show.
            let stroke = colour.stroke_width(2);
            if index % 2 == 0 {
                chart.draw_series(LineSeries::new(line(), stroke))?;
            } else {
                let points: Vec<_> = line().collect();
                chart.draw_series(DashedLineSeries::new(points, 6, 5, stroke))?;
            }
            chart.draw_series(line().map(|at| Circle::new(at, 3, colour.filled())))?;
            // Failures gather on the limit, so each series sets its crosses a little aside.
            // That is to the right, or they would come before the last accepted size.
            let aside = (index % COLOURS.len()) as i32 * 3;
            let cross =
                |at| EmptyElement::at(at) + Cross::new((aside, 0), 4, colour.stroke_width(2));
            chart.draw_series(
                runs.iter().filter(|run| !accepted(run)).filter_map(point).map(cross),
            )?;
        }
        Ok(())
    }
}

fn draw_legend(area: &Area<'_>, report: &Report) -> Result<()> {
    // One column in the middle, as it serves both panels.
    let corner = |index: usize| (WIDTH as i32 / 2 - 90, (10 + index as u32 * LEGEND_LINE) as i32);
    let label = |text| Text::new(text, (14, -6), ("sans-serif", 16));
    for (index, runs) in report.series().enumerate() {
        let name = format!("{}, {}", runs[0].strategy, short_name(&runs[0].rustc));
        let dot = Circle::new((0, 0), 5, colour(index).filled());
        area.draw(&(EmptyElement::at(corner(index)) + dot + label(name)))?;
    }
    let cross = Cross::new((0, 0), 4, BLACK.stroke_width(2));
    let meaning = label("not accepted: a lower bound".to_owned());
    Ok(area.draw(&(EmptyElement::at(corner(report.series().count())) + cross + meaning))?)
}

/// The colours come round again paler, for a sweep of several toolchains.
fn colour(series: usize) -> RGBAColor {
    COLOURS[series % COLOURS.len()].mix(1.0 / (1 + series / COLOURS.len()) as f64)
}

fn extent(values: impl Iterator<Item = f64>) -> Option<(f64, f64)> {
    values.map(|value| (value, value)).reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))
}
