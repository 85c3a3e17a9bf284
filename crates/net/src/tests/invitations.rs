use super::*;

#[test]
fn an_invitation_is_read_out_of_any_text_in_any_case() {
    for (text, found) in [
        ("123456@192.168.1.5:7000", "123456@192.168.1.5:7000"),
        ("Mail a@b.org, or join <123456@Home.Example:7000>.", "123456@home.example:7000"),
        ("来玩123456＠10.0.0.2：7000吧", "123456@10.0.0.2:7000"),
        ("`123456@[::1]:80`\r\n", "123456@[::1]:80"),
        (
            "\"ABCDEFGHJKMN-123456@RELAY/r.example:4001\"",
            "abcdefghjkmn-123456@relay/r.example:4001",
        ),
    ] {
        assert_eq!(Invitation::find(text).unwrap().to_string(), found);
    }
}

#[test]
fn what_is_not_whole_is_no_invitation() {
    for text in [
        "",
        "@",
        "12345@a:1",
        "1234567@a:1",
        "123456@a",
        "123456@:1",
        "123456@a:0",
        "123456@a:70000",
        "123456@relay/a:1",
        "天蓝@a:1",
    ] {
        assert_eq!(Invitation::find(text), None, "{text}");
    }
}

#[test]
fn a_new_invitation_reads_back() {
    let invitation =
        Invitation { code: Code::random(), place: Place::at_relay("Relay.Example:4001") };
    assert_eq!(Invitation::find(&invitation.to_string()), Some(invitation));
    assert_eq!(Code::parse(" 123 456 "), Code::parse("１２３-４５６"));
}

proptest::proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn whatever_is_found_reads_back(text in "(.{0,3}(123456|@|relay/|-|:|\\[|\\]|a|80|abcdefghjkmn)){0,9}") {
        if let Some(found) = Invitation::find(&text) {
            assert_eq!(Invitation::find(&found.to_string()), Some(found));
        }
    }
}
