//! `grade` scores an answer only if it ends the reply, however the reasoning is marked.

use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};

use crate::support::{Place, seeded};

const RIGHT: &str = "fill B, B->A";

/// The verdict on each attempt at a puzzle that `RIGHT` solves.
fn verdicts(attempts: impl Iterator<Item = Value>) -> Vec<String> {
    let line = |attempt| json!({"puzzle": "tap", "a": 3, "b": 5, "goal": 2, "attempt": attempt});
    let lines: String = attempts.map(|attempt| format!("{}\n", line(attempt))).collect();
    let ran = Place::new().feed("pourtable-lab grade", lines).refused(0, &[]);
    ran.json_lines().iter().map(|line| line["verdict"].as_str().unwrap().to_owned()).collect()
}

/// In a reply, `@` is a block with the right answer, and `~` is 201 characters.
fn assert_verdicts(cases: &[(&str, &str)]) {
    let reply = |text: &str| text.replace('@', "<answer>%</answer>").replace('%', RIGHT);
    let found = verdicts(cases.iter().map(|it| reply(it.0).replace('~', &"é".repeat(201)).into()));
    for ((reply, expected), found) in cases.iter().zip(found) {
        assert_eq!(found, *expected, "{reply}");
    }
}

/// The marks that open and close the reasoning of a model that does not exist.
fn made_up_marks(random: &mut Random) -> [String; 2] {
    let mut pick = |choices: &[&'static str]| *choices.choose(random).unwrap();
    let word = pick(&["think", "thinking", "thoughts", "reasoning", "scratch_pad", "analysis"]);
    let name = format!("{}{word}{}", pick(&["", "", "my_", "x:"]), pick(&["", "", "_trace", "-2"]));
    let (left, right) =
        pick(&["< >", "[ ]", "{ }", "◁ ▷", "【 】", "<< >>", "[[ ]]", "<| |>", "<｜ ｜>"])
            .split_once(' ')
            .unwrap();
    let pair = pick(&["@ /@", "begin_of_@ end_of_@", "start_@ stop_@", "@_start @_end"]);
    let channel = pick(&[
        "<|zone|>@<|body|> <|end|><|start|>bot<|zone|>final<|body|>",
        "<|zone>@\n <zone|>",
        "<|@|> <|end|><|begin|>assistant<|content|>",
        "<|turn|>bot<|@|>json<|text|> <|reply|>",
    ]);
    let is_channel = pick(&["pair", "pair", "channel"]) == "channel";
    let is_capital = pick(&["lower", "upper"]) == "upper";
    let (open, close) = if is_channel { channel } else { pair }.split_once(' ').unwrap();
    [open, close].map(|mark| match mark.replace('@', if is_channel { word } else { &name }) {
        mark if is_channel => mark,
        mark if is_capital => format!("{left}{}{right}", mark.to_uppercase()),
        mark => format!("{left}{mark}{right}"),
    })
}

#[test]
fn no_draft_is_scored_wherever_a_reply_is_cut() {
    let random = &mut seeded(9);
    let prose =
        ["So 5 - 3 = 2.\n", "Hmm (I think) ", "[Analysis] ", "a < b, ", "물 → ", "`x` ", "| "];
    let wrapped = |random: &mut Random, moves: &str| {
        let forms = ["<answer>@</answer>", "```\n@\n```", "\\boxed{@}"];
        forms.choose(random).unwrap().replace('@', moves)
    };
    let (mut whole, mut cut) = (Vec::new(), Vec::new());
    for _ in 0..3000 {
        let mut reply = String::new();
        for _ in 0..random.random_range(1..3) {
            let [open, close] = made_up_marks(random);
            let [before, after] = [(); 2].map(|()| prose.choose(random).unwrap());
            // Only the first reasoning may follow no `final`.
            if reply.is_empty() || !reply.contains("final") {
                reply += &format!("{open} {before}{} {after}{close}", wrapped(random, RIGHT));
            }
        }
        reply += &format!(
            "\n{}{}",
            wrapped(random, "fill A"),
            ["", "<|eos|>", " Done."][whole.len() % 3]
        );
        let ends: Vec<usize> = reply.char_indices().map(|(at, _)| at).collect();
        cut.extend(ends.sample(random, 8).map(|&end| reply[..end].to_owned()));
        whole.push(reply);
    }
    for (reply, verdict) in whole.iter().zip(verdicts(whole.iter().map(|it| json!(it)))) {
        assert_eq!(verdict, "unfinished", "{reply}");
    }
    for (reply, verdict) in cut.iter().zip(verdicts(cut.iter().map(|it| json!(it)))) {
        assert!(["unreadable", "unfinished"].contains(&&*verdict), "{verdict}: {reply}");
    }
}

#[test]
fn the_marks_of_real_models_are_known_by_their_shape() {
    let harmony = "<|end|><|start|>assistant<|channel|>final<|message|>";
    for (open, close) in [
        ("<|channel|>analysis<|message|>", harmony),
        ("<|channel|>analysis to=python <|constrain|>json<|message|>", harmony),
        (
            "<|channel|>analysis<|message|>Hm.<|end|><|channel|>analysis to=py code<|message|>",
            harmony,
        ),
        ("<|channel>thought\n", "<channel|>"),
        ("◁think▷", "◁/think▷"),
        ("<|START_THINKING|>", "<|END_THINKING|>"),
        ("<|begin_of_thought|><|begin_of_box|>2<|end_of_box|>", "<|end_of_thought|>"),
        ("[Start thinking]", "[End thinking]"),
    ] {
        assert_verdicts(&[
            (&format!("{open}Perhaps @ but let me check"), "unreadable"),
            (&format!("{open}Perhaps @ or not{close}impossible<|return|>"), "gave-up"),
            (&format!("The prompt opened it: @ or not{close}fill A"), "unfinished"),
            (&format!("{open}No: <answer>fill A</answer>{close}Reasoning: 5 - 3 @"), "optimal"),
        ]);
    }
}

#[test]
fn a_pair_may_be_named_after_its_tokens() {
    let reasoning = "<|open|>think<|sep|>Perhaps @";
    let reply = "<|close|>think<|sep|><|open|>response<|sep|>fill A<|close|>response<|sep|>";
    assert_verdicts(&[(reasoning, "unreadable"), (&format!("{reasoning}{reply}"), "unfinished")]);
}

#[test]
fn tags_at_the_end_are_padding() {
    for tag in ["</s>", "<end_of_turn>\n", "<seed:pad>", "[PAD]", "[|eot|]", "<｜▁pad▁｜>"] {
        assert_verdicts(&[
            (&format!("@{}", tag.repeat(100)), "optimal"),
            (&format!("%{tag}"), "optimal"),
            (&format!("<think>@</think>impossible{tag}"), "gave-up"),
            (&format!("<think>@{tag}"), "unreadable"),
            (&format!("@ No: <answer>{tag}"), "unreadable"),
            (&format!("@ [impossible]{tag}"), "unreadable"),
        ]);
    }
}

#[test]
fn ordinary_text_is_no_mark() {
    assert_verdicts(&[
        ("[Analysis]\n5 - 3\n@", "optimal"),
        ("【Reasoning】 “think” (reasoning) <b>Reasoning:</b> | Reason | @", "optimal"),
        ("If a <b then I think c> 2. @ (end of reasoning)", "optimal"),
        ("[Analysis] @ [/Analysis] fill A", "unfinished"),
        ("@ [Analysis] ~ [/Analysis]", "optimal"),
        ("<answer><|begin_of_box|>impossible<|end_of_box|></answer>", "gave-up"),
        ("\\boxed{<|begin_of_box|>%<|end_of_box|>}<turn|>", "optimal"),
    ]);
}

#[test]
fn an_answer_must_end_the_reply() {
    assert_verdicts(&[
        (&format!("@\n{}\n", "é".repeat(200)), "optimal"),
        ("@~", "unreadable"),
        ("```\n%\n```~", "unreadable"),
        ("\\boxed{%}~", "unreadable"),
        ("<answer>```\n%\n```~</answer>", "unreadable"),
        ("@<think>~</think>", "optimal"),
        ("@ No: there is **no solution**.", "unreadable"),
        ("analysis@ no.assistantfinalimpossible", "unreadable"),
        ("@ There is no solution with fewer moves.", "optimal"),
        ("<answer>impossible</answer> So there is no solution.", "gave-up"),
        ("@ No: \\boxed{fill A}", "unreadable"),
        ("@ That is \\boxed{%}, in \\boxed{2} moves.", "optimal"),
        ("@\nI put the moves between <answer> and </answer> as asked.", "optimal"),
        (
            "@ It is in <answer>...</answer>, the \"<answer>\" tags, or <answer></answer>.",
            "optimal",
        ),
        ("@ No, wait: <answer>", "unreadable"),
        ("@ No, wait: <answer>[]</answer>", "unfinished"),
    ]);
}

#[test]
fn the_last_message_of_the_assistant_is_the_reply() {
    let message = |role: &str, content: Value| json!({"role": role, "content": content});
    let parts =
        json!([{"type": "thinking", "thinking": "fill A"}, {"type": "text", "text": RIGHT}]);
    let [right, wrong] = [RIGHT, "fill A"].map(|text| message("assistant", text.into()));
    let attempts = [
        json!([message("user", "Solve it.".into()), wrong, right, message("tool", "ok".into())]),
        json!([message("assistant", parts)]),
        json!([right, wrong]),
        json!([message("user", RIGHT.into())]),
        json!([right, message("assistant", Value::Null)]),
    ];
    let expected = ["optimal", "optimal", "unfinished", "unreadable", "unreadable"];
    assert_eq!(verdicts(attempts.into_iter()), expected);
}

#[test]
fn any_text_of_a_message_counts_unless_it_is_labelled_as_reasoning() {
    let with_part = |part: Value| json!({"role": "assistant", "content": [part]});
    let (chats, expected): (Vec<Value>, Vec<&str>) = [
        (json!([{"type": "reasoning"}, with_part(json!({"type": "output_text", "text": RIGHT}))]), "optimal"),
        (json!([with_part(json!({"text": RIGHT, "thought": false}))]), "optimal"),
        (json!([{"role": "assistant", "content": RIGHT, "reasoning_content": "Hm."}]), "optimal"),
        (json!([with_part(json!({"type": "reasoning_text", "text": RIGHT}))]), "unreadable"),
        (json!([with_part(json!({"text": RIGHT, "thought": true}))]), "unreadable"),
        (json!([{"role": "assistant", "channel": "analysis", "content": RIGHT}]), "unreadable"),
    ]
    .into_iter()
    .unzip();
    assert_eq!(verdicts(chats.into_iter()), expected);
}

#[test]
fn messages_are_read_as_each_maker_writes_them() {
    let commentary = json!({"role": "assistant", "phase": "commentary", "content": RIGHT});
    let (chats, expected): (Vec<Value>, Vec<&str>) = [
        (json!([{"role": "model", "parts": [{"text": RIGHT}]}]), "optimal"),
        (json!({"role": "model", "parts": [RIGHT]}), "optimal"),
        (json!({"role": "model", "parts": [{"text": RIGHT, "thought": true}]}), "unreadable"),
        (json!({"role": "assistant", "content": RIGHT}), "optimal"),
        (json!({"role": "user", "content": RIGHT}), "unreadable"),
        (json!([commentary]), "unreadable"),
        (json!([commentary, {"role": "assistant", "phase": "final_answer", "content": "fill A"}]), "unfinished"),
    ]
    .into_iter()
    .unzip();
    assert_eq!(verdicts(chats.into_iter()), expected);
}

#[test]
fn channels_are_known_without_their_tokens() {
    assert_verdicts(&[
        ("analysisWe try @ hmm", "unreadable"),
        ("analysis5 - 3 = 2, so @", "unreadable"),
        ("analysisWe try <answer>fill A</answer>.assistantfinal%", "optimal"),
        ("analysisWe try @.assistantfinal", "unreadable"),
        ("analysis shows 5 - 3. @", "optimal"),
        ("Analysis: 5 - 3. @", "optimal"),
    ]);
}

#[test]
fn a_remark_takes_an_answer_back_only_by_denying_it_or_by_other_moves() {
    assert_verdicts(&[
        ("@ Doing it in one move is impossible.", "optimal"),
        ("@ A 1-step way is impossible!", "optimal"),
        ("@ Anything shorter is impossible.", "optimal"),
        ("@ That is 2 moves. No, it is impossible.", "unreadable"),
        ("@ Unless I err, those moves fail, so it is impossible.", "unreadable"),
        (
            "<answer>impossible</answer> Wait, it can be done:\n1. fill B\n2. B->A (3, 2)",
            "unreadable",
        ),
        ("<answer>impossible</answer> Wait, fill B and then pour B into A!", "unreadable"),
        ("@ No: [\"fill A\", \"A->B\"]", "unreadable"),
        ("@ No, just:\nB->A", "unreadable"),
        ("@\nCheck:\n- fill B\n- B->A", "optimal"),
        ("@ So we fill B, and then pour B into A.", "optimal"),
        ("@ The last move is **B->A**.", "optimal"),
        ("**<answer>**\n%\n**</answer>**", "optimal"),
        ("__<answer>__impossible__</answer>__", "gave-up"),
        ("@ It is between **<answer>** and **</answer>**.", "optimal"),
    ]);
}
