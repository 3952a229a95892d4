//! `tilepeg review`

use encoding_rs::Encoding;
use serde::Serialize;
use tilepeg::calculator::Notices;
use tilepeg::scrabble::game::{Appraisal, Game, RackKnowledge, Unjudged};
use tilepeg::scrabble::{Finder, Listing, Move, Study};
use tilepeg::table::{BySeat, Players};

use crate::file;
use crate::input::{RecordArgs, WordsArgs};
use crate::moves::{PlayJson, SecondsArg};
use crate::output::{self, Failure, Output};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    record: RecordArgs,
    #[command(flatten)]
    words: WordsArgs,
    #[command(flatten)]
    seconds: SecondsArg,
    /// The encoding of the word list, if it is not that of the record
    #[arg(long, value_name = "LABEL", value_parser = file::encoding)]
    words_encoding: Option<&'static Encoding>,
}

#[derive(Default, Serialize)]
struct Json<'a> {
    turns: Vec<TurnJson<'a>>,
    skipped: Vec<SkippedJson>,
}

#[derive(Serialize)]
struct TurnJson<'a> {
    line: usize,
    player: &'a str,
    rack: String,
    word: String,
    played: u32,
    best: u32,
    missed: u32,
    withdrawn: bool,
    whole_rack: bool,
    best_play: Option<PlayJson>,
    lost: f64,
    /// Whether that is of an endgame which was not proved.
    estimate: bool,
    strongest: Option<PlayJson>,
}

#[derive(Serialize)]
struct SkippedJson {
    line: usize,
    reason: String,
}

pub fn run(args: &Args, output: Output) -> Result<(), Failure> {
    let mut of_rules = Notices::default();
    let replay = args.record.replay(&mut of_rules)?;
    output::notices(&of_rules);
    for remark in replay.remarks() {
        output::notice(remark);
    }
    let game = replay.game();
    let set = game.set();
    let finder = args
        .words
        .finder(set, args.words_encoding.or(args.record.encoding.encoding))?;

    let mut json = Json::default();
    let mut lost = BySeat::<f64>::default();
    for play in replay.plays() {
        let line = play.line();
        let judgement = game.judge(play.entry(), &finder).and_then(|judgement| {
            let is_known = judgement.knowledge != RackKnowledge::TilesUsed;
            let judgement = is_known.then_some(judgement).ok_or(Unjudged::RackUnknown)?;
            Ok((
                judgement,
                appraise(game, play.entry(), &finder, &args.seconds)?,
            ))
        });

        lost[play.seat()] += judgement
            .as_ref()
            .map_or(0.0, |(_, appraisal)| appraisal.lost.points());
        match judgement {
            Ok((judgement, appraisal)) => json.turns.push(TurnJson {
                line,
                player: game.players().name(play.seat()),
                rack: judgement.rack.text(set),
                word: set.spelt_out(play.score().play()),
                played: judgement.played,
                best: judgement.best_points(),
                missed: judgement.missed(),
                withdrawn: judgement.is_withdrawn,
                whole_rack: judgement.knowledge == RackKnowledge::Whole,
                best_play: (judgement.best.clone())
                    .map(|best| PlayJson::new(set, &judgement.rack, &Move::Play(best))),
                lost: appraisal.lost.points(),
                estimate: appraisal.is_estimate,
                strongest: (appraisal.strongest.first())
                    .map(|best| PlayJson::with_equity(set, &judgement.rack, best)),
            }),
            Err(reason) => {
                output::notice(format!("Skipped line {line}. {reason}"));
                let reason = reason.to_string();
                json.skipped.push(SkippedJson { line, reason });
            }
        }
    }
    output.print(&table(&json.turns, game.players(), lost), &json)
}

fn appraise(
    game: &Game,
    entry: usize,
    finder: &Finder,
    seconds: &SecondsArg,
) -> Result<Appraisal, Unjudged> {
    let decision = game.decision(entry)?;
    let advice = finder.advise(&decision.situation, 1, Listing::EveryPlay);
    let mut study = Study::new(decision.situation, advice);

    if let Some(endgame) = study.situation.endgame(finder) {
        study.solution = seconds.solve(endgame.comparing(&decision.made));
    }
    Ok(Appraisal::new(&study, &decision.made))
}

fn table(turns: &[TurnJson], players: &Players, lost: BySeat<f64>) -> String {
    let names = players.names().iter().map(|name| name.chars().count());
    let width = names.max().unwrap_or(0);

    let mut text = String::new();
    for turn in turns {
        let [best, strongest] = [&turn.best_play, &turn.strongest].map(|play| match play {
            Some(play) => format!("{} {} {}", play.position, play.word, play.score),
            None => "none".to_owned(),
        });
        let about = if turn.estimate { "about " } else { "" };
        let remark = match (turn.withdrawn, turn.whole_rack) {
            (true, _) => " (challenged off)",
            (false, false) => " (part of the rack)",
            (false, true) => "",
        };
        text += &format!(
            "{:<width$}  {:<8} {:<16}{:>4}  best: {best}{remark}  strongest: {strongest}, lost {about}{:.1}\n",
            turn.player, turn.rack, turn.word, turn.played, turn.lost
        );
    }

    let lost_by = |seat| format!("{} {:.1}", players.name(seat), lost[seat]);
    let lost: Vec<String> = players.seats().map(lost_by).collect();
    format!("{text}Points lost in these plays: {}", lost.join(", "))
}
