use std::collections::BTreeSet;

use super::*;

fn queues(pattern: &str) -> BTreeSet<String> {
    let pattern = Pattern::parse(pattern).unwrap();
    assert_eq!(Pattern::parse(&pattern.to_string()).as_ref(), Some(&pattern));
    (0..2000).map(|seed| Kind::letters(&pattern.draw(&mut Random::new(seed)))).collect()
}

#[test]
fn a_pattern_gives_all_its_queues_and_no_other() {
    for (pattern, all) in [
        ("T", "T"),
        ("*", "I J L O S T Z"),
        ("t, [sz]", "TS TZ"),
        ("[^TIOLJ]", "S Z"),
        ("[TIL]p2", "IL IT LI LT TI TL"),
        ("[SZ]!I[SZ]", "SZIS SZIZ ZSIS ZSIZ"),
    ] {
        assert_eq!(Vec::from_iter(queues(pattern)).join(" "), all);
    }
    assert_eq!(queues("*p2").len(), 42);
    assert!(queues("*!").iter().all(|queue| BTreeSet::from_iter(queue.chars()).len() == 7));
}

#[test]
fn what_is_no_pattern_is_refused() {
    for text in
        ["*p8", "*p0", "*p", "[]", "[^TIOLJSZ]", "[SZ", "[SS]", "[SZ]p3", "Tp2", "X", "*p12", "é"]
    {
        assert_eq!(Pattern::parse(text), None, "{text}");
    }
}
