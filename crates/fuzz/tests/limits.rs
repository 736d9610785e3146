//! At each limit a link opens whole, and one step past it the message names the limit.

use plyground_study::probe::address;

fn list(item: &str, count: usize) -> String {
    vec![item; count].join(",")
}

fn words(count: usize) -> String {
    let letter = |place: usize| char::from(b'a' + (place % 26) as u8);
    let word = |place: usize| [place, place / 26, place / 676].map(letter).iter().collect();
    (0..count).map(word).collect::<Vec<String>>().join(",")
}

#[test]
fn each_limit_is_reached_and_not_passed() {
    const ALPHABET: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    type Link = fn(usize) -> String;
    let limits: [(usize, &str, Link); 17] = [
        (256 * 1024, "256 KiB", |bytes| format!("#/nim?x={}", "y".repeat(bytes - 6))),
        (10, "10 heaps", |heaps| format!("nim?heaps={}", list("1000000", heaps))),
        (1_000_000, "1,000,000", |matches| format!("nim?heaps={matches}&take=any")),
        (100, "1 to 100", |amount| format!("nim?heaps=200&take=1,{amount}")),
        (26, "4 to 26", |size| format!("letters?size={size}")),
        (26, "26 letters", |size| format!("letters?words=A&pile={}", &ALPHABET.repeat(2)[..size])),
        (1_000, "1,000 words", |count| format!("letters?pile={ALPHABET}&words={}", words(count))),
        (1_000_000, "0 to 1,000,000", |points| format!("letters?pile=AB&words=A:{points}")),
        (7, "1 to 7", |pegs| format!("mastermind?pegs={pegs}&colours=10")),
        (10, "2 to 10", |colours| format!("mastermind?colours={colours}")),
        (30, "1 to 30", |rows| format!("mastermind?rows={rows}")),
        (10_000, "1 to 10,000", |samples| format!("mastermind?samples={samples}")),
        (6, "1 to 6", |players| format!("checkers?players={players}")),
        (10, "10 pieces", |pieces| {
            let row =
                |row| (1..=pieces).map(|hole| format!("{row}{hole}")).collect::<Vec<_>>().join(",");
            format!("checkers?corners=open&start={};{}", row('m'), row('e'))
        }),
        (32, "32 levels", |levels| {
            format!("tree?nodes={}1{}", "[".repeat(levels), "]".repeat(levels))
        }),
        (20_000, "20,000 leaves", |leaves| format!("tree?nodes=[{}]", list("[-1234.56]", leaves))),
        (15, "15 digits", |digits| format!("tree?nodes=[1,{}]", "9".repeat(digits))),
    ];
    for (most, name, link) in limits {
        let (opened, faults) = address(&link(most));
        assert!(opened.is_some() && faults.is_empty(), "{name}: {faults:?}");
        let (_, faults) = address(&link(most + 1));
        assert!(faults.first().is_some_and(|fault| fault.contains(name)), "{name}: {faults:?}");
    }
}
