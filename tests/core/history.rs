use tilepeg::table::history::History;
use tilepeg::text::left_to_right;

#[test]
fn undo_and_redo_walk_the_changes_and_name_them() {
    let mut history = History::default();
    history.record("to 1", 0);
    history.record("to 2", 1);

    assert_eq!(history.undo(2), Some(1));
    assert_eq!(
        (history.to_undo(), history.to_redo()),
        (Some("to 1"), Some("to 2"))
    );
    assert_eq!([history.undo(1), history.undo(0)], [Some(0), None]);
    assert_eq!(history.redo(0), Some(1));

    history.record("to 5", 1);
    assert_eq!((history.to_undo(), history.to_redo()), (Some("to 5"), None));
}

#[test]
fn a_history_keeps_its_latest_steps() {
    let undone = |mut history: History<u32>| Vec::from_iter(std::iter::from_fn(|| history.undo(0)));
    let mut history = History::default();
    (0..500).for_each(|state| history.record("more", state));
    assert_eq!(undone(history.clone()), Vec::from_iter((400..500).rev()));

    history.shorten(2);
    assert_eq!(undone(history), [499, 498]);
}

#[test]
fn a_right_to_left_name_is_marked_off_from_the_figures_after_it() {
    assert_eq!(
        left_to_right("דן לוי 12, Bob 5"),
        "דן לוי\u{200e} 12, Bob 5"
    );
    assert_eq!(left_to_right("Éste 12"), "Éste 12");
}
