//! The two charts as plain numbers. The worker makes them, and the page paints them.

use serde::{Deserialize, Serialize};

use super::run::Run;
use super::{BUDGET_MS, GAME_MS};

/// Milliseconds against seconds of play, or against live objects.
#[derive(Deserialize, Serialize)]
pub(super) struct Chart {
    /// Bars for frames, or else lines for pauses.
    pub(super) of_frames: bool,
    pub(super) right: f64,
    pub(super) top: f64,
    /// The [`Run::costs`] or [`Run::pauses`] of this run, and of the one before.
    pub(super) series: [Vec<[f64; 3]>; 2],
    /// How many seconds of this run have been played.
    pub(super) played: f64,
}

/// Room above the highest value.
const HEADROOM: f64 = 1.12;

impl Chart {
    pub(super) fn frames(runs: [Option<&Run>; 2]) -> Chart {
        let seconds = |run: &Run| run.frames as f64 / 60.0;
        let mut chart = Chart::of(true, runs.map(|run| run.map(|run| run.costs.clone())));
        for run in runs.into_iter().flatten() {
            // The axis is as long as the run is expected to be, so that it stands still while bars arrive.
            chart.right = chart.right.max(seconds(run)).max(run.choices.setup().expected_seconds());
            chart.top = chart.top.max(HEADROOM * run.longest_frame_ms().max(BUDGET_MS + 2.0));
        }
        Chart { played: runs[0].map_or(0.0, seconds), ..chart }
    }

    pub(super) fn pauses(runs: [Option<&Run>; 2]) -> Chart {
        let mut chart = Chart::of(false, runs.map(|run| run.map(|run| run.pauses.clone())));
        for run in runs.into_iter().flatten() {
            let longest = run.pauses.iter().fold(BUDGET_MS - GAME_MS + 1.0, |most, pause| pause[1].max(most));
            chart.right = chart.right.max(f64::from(run.choices.setup().objects));
            chart.top = chart.top.max(HEADROOM * longest);
        }
        chart
    }

    fn of(of_frames: bool, series: [Option<Vec<[f64; 3]>>; 2]) -> Chart {
        Chart { of_frames, right: 0.0, top: 0.0, series: series.map(Option::unwrap_or_default), played: 0.0 }
    }
}
