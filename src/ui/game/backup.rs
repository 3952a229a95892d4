//! Backing up all that the player has made, and restoring it.

use tilepeg::formats::backup::whole::Backup;
use tilepeg::formats::backup::words::Words;
use tilepeg::formats::backup::{MAX_BYTES, Restore};
use tilepeg::formats::save::GameKind;

use super::Tables;
use super::keys::new_key;
use crate::ui::browser::database::{GAMES, Unavailable};
use crate::ui::browser::{files, profile, tabs, task::spawn, word_shelf};
use crate::ui::language::{language, said};
use crate::ui::widgets::{Tone, notices};

/// Saves whatever can be read, with any changes that have not reached the database.
pub fn back_up(tables: Tables) {
    let Some(toast) = tables.all().first().map(|table| table.toast) else {
        return;
    };
    spawn(async move {
        let mut warnings = Vec::new();
        let stored = GAMES.all().await;
        let (shelf, shelf_outcome) = word_shelf::players_own().await;
        if stored.is_err() || shelf_outcome.is_err() {
            warnings.push(t!(storage_could_not_read_so).to_owned());
        }

        let mut games = stored.unwrap_or_default();
        games.extend(tables.all().iter().filter_map(|table| table.unsaved_text()));
        let words = Words::all_on(&shelf);
        if games.is_empty() && words.is_empty() && !profile::get().has_work() {
            return toast.refuse(match warnings.is_empty() {
                true => t!(there_no_games_to),
                false => t!(storage_could_not_read),
            });
        }

        profile::change(|profile| profile.knows_of_backups = true);
        warnings.extend(save(&Backup::of(
            &games,
            &profile::get(),
            &words,
            MAX_BYTES,
        )));
        if !warnings.is_empty() {
            toast.refuse(&warnings.join(" "));
        }
    });
}

/// Gives what the player has to know of the files.
fn save(backup: &Backup) -> Vec<String> {
    let mut warnings = Vec::new();
    match &backup.files[..] {
        [only] => files::save("backup", "txt", only),
        several => {
            let count = several.len();
            for (number, file) in (1..).zip(several) {
                files::save(&format!("backup {number} of {count}"), "txt", file);
            }
            warnings.push(t!(backup_in_count_files, count));
        }
    }

    if !backup.left_out.is_empty() {
        let lists = language().and_list(&backup.left_out);
        warnings.push(t!(too_large_for_backup, lists));
    }
    warnings
}

/// Gives what there is to say of it.
pub async fn restore(
    tables: Tables,
    shown: GameKind,
    file: &str,
) -> Result<Vec<(Tone, String)>, Unavailable> {
    let plan = restore_games(tables, file).await?;
    let mut messages = vec![(Tone::Remark, said(&plan))];
    if plan.new.iter().any(|saved| saved.game.kind() != shown) {
        let remark = t!(scrabble_and_cribbage_each);
        messages.push((Tone::Remark, remark.to_owned()));
    }

    for words in &plan.words {
        messages.extend(restore_words(words).await?);
    }
    // This comes last, since it tells the page to read the words again too.
    profile::restore(&plan.profiles);
    if !plan.profiles.is_empty() {
        let remark = t!(any_settings_practice_and);
        messages.push((Tone::Remark, remark.to_owned()));
    }

    messages.extend(notices(plan.unread));
    Ok(messages)
}

async fn restore_games(tables: Tables, file: &str) -> Result<Restore, Unavailable> {
    let (keys, stored): (Vec<_>, Vec<_>) = GAMES.entries().await?.into_iter().unzip();
    let plan = Restore::without_faults(file, &stored);

    let mut additions = Vec::new();
    for (game, &replaced) in plan.new.iter().zip(&plan.replaced) {
        let is_in_place = match replaced {
            Some(index) => {
                replace(tables, &keys[index], stored[index].clone(), game.write()).await?
            }
            None => false,
        };
        if !is_in_place {
            additions.push((new_key(game), Some(game.write().into())));
        }
    }
    GAMES.write(&additions).await?;
    Ok(plan)
}

/// Gives `false` if a tab has changed the game since it was read.
pub(super) async fn replace(
    tables: Tables,
    key: &str,
    old: String,
    new: String,
) -> Result<bool, Unavailable> {
    let if_unchanged = move |stored| (stored == Some(old)).then_some(new);
    let written = GAMES.update(key, Box::new(if_unchanged)).await?;

    tabs::announce(key);
    for table in tables.all() {
        table.catch_up(key);
    }
    Ok(written.is_some())
}

async fn restore_words(words: &Words) -> Result<Option<(Tone, String)>, Unavailable> {
    let (shelf, outcome) = word_shelf::players_own().await;
    outcome?;

    let list = words.list.as_ref();
    Ok(match words.additions_to(&shelf) {
        Ok(additions) if additions.is_empty() => None,
        Ok(additions) => {
            word_shelf::store_parts(additions).await?;
            Some((
                Tone::Remark,
                list.map_or(t!(restored_words).to_owned(), |name| {
                    t!(restored_list, name)
                }),
            ))
        }
        Err(other) => Some((
            Tone::Notice,
            t!(
                list_not_restored,
                other,
                name = list.cloned().unwrap_or_default()
            ),
        )),
    })
}
