//! The commands, run as a user runs them.

use std::io::Write;
use std::process::{Command, Output, Stdio};

fn run(arguments: &str, input: &[u8]) -> Output {
    let mut child = Command::new(env!("CARGO_BIN_EXE_plyground"))
        .args(arguments.split(' '))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    child.wait_with_output().unwrap()
}

fn answer(arguments: &str, input: &str) -> String {
    let output = run(arguments, input.as_bytes());
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap().trim_end().to_owned()
}

fn refusal(arguments: &str, input: &[u8]) -> String {
    let output = run(arguments, input);
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!((output.status.code(), message.lines().count()), (Some(2), 1), "{message}");
    assert!(output.stdout.is_empty());
    message
}

#[test]
fn best_prints_the_move_the_movers_value_and_the_nodes() {
    for (arguments, printed) in [
        ("nim?heaps=11 --strategy minimax", r#"{"move": "2", "value": 1, "nodes": 600}"#),
        ("nim?heaps=14&moves=3 --strategy MINIMAX", r#"{"move": "2", "value": 1, "nodes": 600}"#),
        ("https://example.org/a?b#/nim", r#"{"move": "3", "value": 1, "nodes": 0}"#),
        ("nim?heaps=2&moves=1", r#"{"move": null, "value": -1, "nodes": 1}"#),
        ("tree?nodes=[0.2,0.9]", r#"{"move": "2", "value": 0.9, "nodes": 3}"#),
        ("tree?nodes=[0.2,0.9]&root=min", r#"{"move": "1", "value": 0.2, "nodes": 3}"#),
        (
            "checkers --strategy minimax --depth 2",
            r#"{"move": "o1-m5", "value": 0, "nodes": 211, "exact": false}"#,
        ),
        ("mastermind --strategy worst-case", r#"{"move": "1122", "value": null, "nodes": 6480}"#),
        (
            "mastermind?moves=1122:4b0w --strategy first",
            r#"{"move": null, "value": null, "nodes": 1}"#,
        ),
    ] {
        assert_eq!(answer(&format!("best {arguments}"), ""), printed);
    }
}

#[test]
fn a_search_that_runs_out_of_time_still_moves_and_says_that_it_is_not_exact() {
    for heaps in [200, 1_000_000] {
        let printed = answer(&format!("best nim?heaps={heaps} --strategy minimax --ms 20"), "");
        assert!(printed.starts_with(r#"{"move": "1""#) && printed.ends_with(r#""exact": false}"#));
    }
}

#[test]
fn stats_plays_every_secret_or_a_sample_with_its_margin() {
    assert_eq!(
        answer("stats mastermind --strategy worst-case", ""),
        r#"{"total": 5801, "max": 5, "distribution": [1, 6, 62, 533, 694], "opening": "1122"}"#
    );
    assert_eq!(
        answer("stats mastermind --strategy random --games 50", ""),
        "{\"total\": 238, \"max\": 6, \"distribution\": [0, 0, 2, 13, 30, 5], \"opening\": null, \
         \"games\": 50, \"mean\": 4.760, \"margin\": 0.196, \"exact\": false}"
    );
}

#[test]
fn the_exact_breakers_print_their_value_unless_time_runs_out() {
    for (arguments, printed) in [
        ("mastermind --strategy optimal", r#"{"move": "1123", "value": 5625,"#),
        ("mastermind --strategy minimax", r#"{"move": "1122", "value": 5,"#),
        ("mastermind?colours=8 --strategy optimal --ms 50", r#""exact": false}"#),
    ] {
        assert!(answer(&format!("best {arguments}"), "").contains(printed), "{arguments}");
    }
}

#[test]
fn a_match_swaps_the_seats_and_varies_the_openings() {
    let printed = answer("match checkers?seats=medium,random --games 4 --links", "");
    let start = r#"{"games": 4, "seats": ["medium", "random"], "wins": [4, 0], "draws": 0, "mean_length": "#;
    assert!(printed.starts_with(start), "{printed}");
    assert!(
        printed.contains(r#""scores": [1.000, 0.000], "margins": [0.490, 0.490]"#),
        "{printed}"
    );
    let games: Vec<&str> = printed.split("&seats=").skip(1).collect();
    assert!(games[0].starts_with("medium,random") && games[1].starts_with("random,medium"));
    let opening = |game: usize| &games[game].split("moves=").nth(1).unwrap()[..23];
    assert!(opening(0) == opening(1) && opening(0) != opening(2));
    let mirror = answer("match checkers?seats=easy,easy --games 2 --links", "");
    assert!(mirror.contains("seed=0&") && mirror.contains("seed=1&"));
}

#[test]
fn perft_counts_sequences() {
    assert_eq!(answer("perft checkers 3", ""), "4648");
    assert_eq!(answer("perft letters?size=6 6", ""), "32");
    assert_eq!(answer("perft nim?heaps=1 1", ""), "0");
}

#[test]
fn puzzles_come_from_standard_input_or_a_file() {
    assert_eq!(answer("letters", "4 4\nA S R E\nSA 2\nSE 4\nRE 1\nA 1\n"), "S 4-1");
    assert_eq!(answer("tree", "\u{feff}2 2\r\n1 2 3 4\r\n"), "3 7");
    assert_eq!(answer("tree tests/small.tree", ""), "1 6");
}

#[test]
fn a_list_of_words_is_solved_with_remarks_beside_the_answer() {
    let list = b"Mots de la semaine\r\nSA;2\r\nS\xc9;4\r\nRE;1\r\nA;1\r\nzoo;9\r\n";
    let output = run("letters --pile ASRE", list);
    let remarks = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.stdout, b"S 4-1\n");
    assert!(
        remarks.contains("Line 1, “Mots de la semaine”") && remarks.contains("“zoo” (no O or Z)")
    );
    let remarks = String::from_utf8(run("letters", b"a 10\nb 5").stderr).unwrap();
    assert!(remarks.contains("one is made from the words: "), "{remarks}");
}

#[test]
fn an_error_is_one_line_that_names_its_cause() {
    for (arguments, input, cause) in [
        ("best chess", &b""[..], "no game called “chess”"),
        ("best ?heaps=7", b"", "names no game"),
        ("best nim?heaps=x%0Ay", b"", "“heaps=x y”"),
        ("best nim?moves=1,4", b"", "Move 2, “4”"),
        ("best letters --strategy first-win", b"", "not “first-win”"),
        ("best nim?heaps=2000 --strategy memo", b"", "1,000 plies"),
        ("best mastermind?moves=1111:0b1w", b"", "the colours of 1111 cannot earn these pegs"),
        ("best mastermind?moves=1111:1b0w,2345:0b0w,1112:0b0w", b"", "row 1 or 3 alone"),
        ("match checkers --games 2", b"", "not “human”"),
        ("stats nim", b"", "mastermind, not “nim”"),
        ("stats mastermind --strategy evil", b"", "not “evil”"),
        ("best checkers --strategy alphabeta --depth 1001", b"", "1,000 plies"),
        ("best nim --depth 0", b"", "--depth"),
        ("perft nim", b"", "<DEPTH>"),
        ("perft mastermind 1", b"", "no tree of moves"),
        ("tree no-such-file", b"", "no-such-file"),
        ("tree", b"", "standard input: it is empty"),
        ("letters --pile AB", b" \r\n", "standard input: it is empty"),
        ("tree", b"2 2\n1 2\n3 x\n", "Line 3"),
        ("tree", b"2 2\n1 2 3\n", "announces 4\u{a0}leaves, and holds 3"),
        ("tree", b"30 30\n", "20,000 leaves"),
        ("letters", b"2 1\nA A\nA 1\n", "Line 2: “A” is given twice"),
        ("letters", b"2 2\nA B\nA 1\n", "Line 1: The count is wrong"),
    ] {
        let message = refusal(arguments, input);
        assert!(message.contains(cause), "{arguments}: {message}");
    }
}

#[test]
fn a_closed_standard_error_changes_no_exit_status() {
    for (arguments, status) in [("best chess", 2), ("perft nim", 2), ("", 2), ("letters", 0)] {
        let (reader, closed) = std::io::pipe().unwrap();
        drop(reader);
        let mut child = Command::new(env!("CARGO_BIN_EXE_plyground"))
            .args(arguments.split_whitespace())
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(closed)
            .spawn()
            .unwrap();
        // A list with no pile earns a remark. The other commands may be gone before it is sent.
        child.stdin.take().unwrap().write_all(b"a 10\nb 5").ok();
        assert_eq!(child.wait_with_output().unwrap().status.code(), Some(status), "{arguments}");
    }
}

#[test]
fn a_tree_follows_its_flags() {
    let deep = "[[[4,9],[11,2]],[[1,3],[8,6]]]";
    for (flags, input, printed) in [
        ("--cut equal", "[[5,6],[5,9]]", "5 6"),
        ("--cut strict", "[[5,6],[5,9]]", "5 7"),
        ("--order reversed", "[[9,3],[5,6]]", "5 6"),
        ("--search minimax", "[[5,6],[3,9]]", "5 7"),
        ("--layers max,min,min", deep, "2 11"),
        ("--branching 2", "leaves = [4, 9, 11, 2, 1, 3, 8, 6]", "9 11"),
        (
            "--trace",
            "'=A'(B=3)",
            "step,node,alpha,beta,value,cut\n1,'=A,-inf,inf,,\n2,B,-inf,inf,3,\n3,'=A,3,inf,3,\n4,'=A,3,inf,3,",
        ),
        (
            "--lists",
            "A(B=6)",
            r#"{"value": 6, "move": "B", "visited": ["A", "B"], "not_read": [], "best_line": ["A", "B"]}"#,
        ),
    ] {
        assert_eq!(answer(&format!("tree {flags}"), input), printed, "{flags}");
    }
    let strict = answer("best tree?nodes=[[5,6],[5,9]]&cut=strict --strategy alphabeta", "");
    assert_eq!(strict, r#"{"move": "1", "value": 5, "nodes": 7}"#);
}

#[test]
fn what_was_guessed_about_a_file_is_said() {
    for (arguments, input, printed, remark) in [
        ("tree", "[4, 9, 11, 2]", "11 5", "--branching"),
        ("letters --pile ABCD --column 2", "un\ta\ndeux\tb", "A 1-1", "column 2"),
        ("clues", "ROS 1 0\nSEL 0 2\nOUR 0\nLIS 2 0", "EIS", "without repeats"),
    ] {
        let output = run(arguments, input.as_bytes());
        assert_eq!(String::from_utf8_lossy(&output.stdout).trim(), printed);
        assert!(String::from_utf8_lossy(&output.stderr).contains(remark), "{arguments}");
    }
}

#[test]
fn the_searches_beyond_alpha_beta() {
    let tree = "[[3,12,8],[2,4,6],[14,5,2]]";
    assert_eq!(answer("tree --layers max,chance", tree), "7.666667 13");
    assert_eq!(answer("tree --layers min,max --search negamax", "[[3,5],[2,9]]"), "-5 7");
    assert!(
        refusal("tree --layers max,chance --search alphabeta", tree.as_bytes())
            .contains("only expectimax")
    );
    for (arguments, printed) in [
        ("tictactoe --strategy negamax", r#"{"move": "1", "value": 0, "nodes": 18297}"#),
        ("nim?heaps=4&first=2 --strategy expectimax", r#"{"move": "3", "value": 1, "nodes": 8}"#),
        ("nim?heaps=5 --strategy expectimax", r#"{"move": "1", "value": 0.333333, "nodes": 15}"#),
    ] {
        assert_eq!(answer(&format!("best {arguments}"), ""), printed);
    }
    let sampled = |keys| answer(&format!("best nim?heaps=15&last=wins{keys} --strategy mcts"), "");
    assert!(sampled("&playouts=20000").starts_with(r#"{"move": "3", "#));
    assert!(sampled("") == sampled("&playouts=1000") && sampled("") != sampled("&c=0.5"));
    assert!(refusal("best nim?playouts=0 --strategy mcts", b"").contains("playouts=0"));
}

#[test]
fn graph_prints_the_counts_or_each_position() {
    assert_eq!(
        answer("graph tictactoe", ""),
        r#"{"positions": 5478, "moves": 16167, "won": [2936, 1474], "drawn": 1068, "winner": null, "move": null}"#
    );
    assert_eq!(
        answer("graph nim?heaps=3 --positions", ""),
        "moves,to_move,winner,round,winning_move\n,MAX,MAX,1,2\n1,MIN,MIN,1,1\n2,MIN,MAX,0,\n1 1,MAX,MIN,0,"
    );
    assert!(refusal("graph checkers", b"").contains("100,000 positions"));
}

#[test]
fn ask_describes_a_position_or_each_line_of_its_input() {
    let ask =
        |question| serde_json::from_str::<serde_json::Value>(&answer("ask", question)).unwrap();
    let mut described: serde_json::Value =
        answer("ask tictactoe?moves=1,2,3,5,8,4,6,7,9&at=8&seed=4", "").parse().unwrap();
    let key = described.as_object_mut().unwrap().remove("key").unwrap();
    let expected = serde_json::json!({
        "link": "tictactoe?moves=1,2,3,5,8,4,6,7&v=1", "seat": 1, "position": {"squares": "XOXOOXOX."},
        "moves": ["9"], "children": ["tictactoe?moves=1,2,3,5,8,4,6,7,9&v=1"],
        "chooser": "max", "over": false, "winner": null, "value": 0,
    });
    assert_eq!(described, expected);
    assert_eq!(
        ask(r#"{"link": "tictactoe?moves=3,2,1,5", "after": ["8", "4", "6", "7"]}"#)["key"],
        key
    );
    assert_ne!(
        ask(r#"{"link": "tictactoe?moves=3,2,1,5", "after": ["8", "4", "6", "9"]}"#)["key"],
        key
    );
    let pegs = ask(r#"{"guess": "1122", "secrets": "1212,3330"}"#);
    assert_eq!(pegs, serde_json::json!({"black": [2, 0], "white": [2, 0]}));

    let answers = answer("ask", "chess\r\ntree?nodes=[-2.5]&moves=1\n");
    let answers = Vec::from_iter(answers.lines());
    assert_eq!(answers[0], r#"{"error": "There is no game called “chess”."}"#);
    assert!(
        answers[1]
            .contains(r#""moves": [], "chooser": "min", "over": true, "winner": 2, "value": -2.5"#)
    );
    assert!(refusal("ask nim?heaps=30000&take=any", b"").contains("20,000 moves"));
}

#[test]
fn any_number_of_threads_gives_the_same_results() {
    for command in [
        "best mastermind --strategy optimal",
        "best mastermind?pool=possible --strategy optimal",
        "stats mastermind --strategy optimal",
        "stats mastermind?pegs=5&colours=5 --strategy entropy",
        "stats mastermind?seed=3 --strategy easy --games 2100",
        "match nim?seats=easy,medium --games 11 --links",
        "match checkers?players=3&seats=easy,easy,medium --games 2 --links",
    ] {
        let [one, several] = [1, 3].map(|threads| {
            let printed = answer(&format!("{command} --threads {threads}"), "");
            printed.split(r#", "nodes""#).next().unwrap().to_owned()
        });
        assert_eq!(one, several, "{command}");
    }
    assert!(refusal("best nim --threads 0", b"").contains("--threads"));
}

#[test]
fn no_limit_lets_optimal_solve_a_game_that_is_past_its_limit() {
    let game = "mastermind?colours=10&pool=possible --strategy optimal";
    assert!(answer(&format!("best {game}"), "").contains(r#""value": null"#));
    assert!(answer(&format!("best {game} --no-limit"), "").contains(r#""value": 57093"#));
    assert!(answer(&format!("stats {game} --no-limit"), "").contains(r#""total": 57093"#));
}
