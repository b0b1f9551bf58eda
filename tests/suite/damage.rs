//! Damaged table files, with and without a right checksum.

use pourtable::common::piles;
use pourtable::common::progress::NO_PROGRESS;
use pourtable::common::question::Query;
use pourtable::common::solver::Solver;
use pourtable::generate::file::encode;
use pourtable::generate::jugs::v1;
use pourtable::generate::verify;
use pourtable::table::format::{Container, Kind, word};
use pourtable::table::jugs::rules::key;
use pourtable::{Error, Goal, JugsTable, StonesTable, TableErrorKind};
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::batches::{assert_same, on_each_instruction_set, queries};
use crate::support::{JUGS_V1, Place, build, cube, seeded};

fn open(puzzle: Kind, bytes: &[u8]) -> Result<(), Error> {
    match puzzle {
        Kind::Stones => StonesTable::from_bytes(bytes).map(drop),
        _ => JugsTable::from_bytes(bytes).map(drop),
    }
}

fn every_file(max: u32) -> impl Iterator<Item = (Kind, Vec<u8>)> {
    let built = Kind::TABLES.into_iter().map(move |puzzle| (puzzle, build(puzzle, max)));
    built.chain([(Kind::Jugs, JUGS_V1.to_vec())])
}

/// A file with edited sections, and a right length and checksum.
fn edited(file: &[u8], edit: impl FnOnce(&mut [Vec<u8>; 3])) -> Vec<u8> {
    let Container { header, sections, .. } = Container::open(file).unwrap();
    let mut sections = sections.map(<[u8]>::to_vec);
    edit(&mut sections);
    encode(header.kind, header.version, header.max, sections.each_ref().map(Vec::as_slice))
}

/// A file with other bytes at `offset`, and a right checksum.
fn patched(file: &[u8], offset: usize, bytes: &[u8]) -> Vec<u8> {
    let mut file = file[..file.len() - 4].to_vec();
    file[offset..][..bytes.len()].copy_from_slice(bytes);
    file.extend(crc32fast::hash(&file).to_le_bytes());
    file
}

#[test]
fn every_flipped_bit_and_every_other_length_is_refused() {
    for (puzzle, good) in every_file(12) {
        assert_eq!(open(puzzle, &good), Ok(()));
        for bit in 0..8 * good.len() {
            let mut bad = good.clone();
            bad[bit / 8] ^= 1 << (bit % 8);
            assert!(open(puzzle, &bad).is_err(), "bit {bit}");
        }
        assert!((0..good.len()).all(|length| open(puzzle, &good[..length]).is_err()));
        assert!(open(puzzle, &[&good[..], &[0]].concat()).is_err());
    }
}

#[test]
fn each_command_names_the_file_and_the_cause() {
    let good = build(Kind::Jugs, 12);
    let mut flipped = good.clone();
    flipped[100] ^= 1;
    let cases = [
        (Vec::new(), "empty"),
        (b"a,b,c\n".to_vec(), "not a table"),
        (b"\x89PTB\n\x1a\n\x01".to_vec(), "line ends"),
        (b"\x89PTB\r\r\n\x1a\r\n".to_vec(), "line ends"),
        (good[..10].to_vec(), "cut short"),
        (good[..100].to_vec(), "cut short"),
        ([&good[..], b"\n"].concat(), "too long"),
        (flipped, "checksum"),
        (patched(&good, 8, &[3]), "unknown puzzle"),
        (patched(&good, 10, &[3]), "version 3"),
        (patched(&good, 12, &[0]), "bound 0"),
        (patched(&good, 16, &(1_u64 << 40).to_le_bytes()), "cannot have"),
        (patched(&good, 24, &u64::MAX.to_le_bytes()), "sections"),
    ];
    let place = Place::new();
    let commands = [
        "pourtable jugs 1 2 3 --table",
        "pourtable-gen verify",
        "pourtable-gen info",
        "pourtable-gen export",
    ];
    for command in commands {
        for (bytes, cause) in &cases {
            place.write("bad.ptb", bytes);
            let ran = place.run(&format!("{command} bad.ptb")).refused(1, &["bad.ptb", cause]);
            assert_eq!(ran.stdout, "");
        }
        place.run(&format!("{command} absent.ptb")).refused(2, &["absent.ptb", "no such file"]);
        #[cfg(unix)]
        place.run(&format!("{command} .")).refused(
            1 + i32::from(command.ends_with("--table") || command.ends_with("verify")),
            &["folder"],
        );
    }
    place.write("good.ptb", &good);
    place.run("pourtable stones 1 2 3 --table good.ptb").refused(1, &["good.ptb", "a jugs table"]);
    assert!(open(Kind::Stones, &good).is_err());
}

#[cfg(unix)]
#[test]
fn a_stream_is_read_only_as_far_as_its_header_allows() {
    let place = Place::new();
    place.write("good.ptb", build(Kind::Jugs, 12));
    let query = "pourtable jugs 8 9 10 --table /dev/stdin";
    assert_eq!(place.shell(&format!("cat good.ptb | {query}")).ok(), "1 2 8 9 10\n");
    place.shell(&format!("cat good.ptb /dev/zero | {query}")).refused(1, &["too long"]);
    place.run("pourtable-gen verify /dev/zero").refused(1, &["/dev/zero", "not a table"]);
}

#[test]
fn nonsense_under_a_right_checksum_gives_an_error_or_an_answer() {
    const MAX: u32 = 9;
    let mut random = seeded(3);
    let (mut errors, mut answers) = (0, 0);
    for good in every_file(MAX).map(|(_, file)| file) {
        for _ in 0..600 {
            let file = edited(&good, |sections| {
                let section = &mut sections[random.random_range(0..3)];
                let at = random.random_range(0..section.len() - 3);
                let word = *[0, 1, 3, u32::MAX, u32::MAX - 3, random.random()]
                    .choose(&mut random)
                    .unwrap();
                match random.random_range(0..4) {
                    0 => section.truncate(at),
                    1 => section[at] = word as u8,
                    _ => section[at / 4 * 4..][..4].copy_from_slice(&word.to_le_bytes()),
                }
            });
            let mut tally = |is_ok: bool| *(if is_ok { &mut answers } else { &mut errors }) += 1;
            if let Ok(table) = StonesTable::from_bytes(&file) {
                cube(MAX).for_each(|[a, b, c]| tally(table.steps(a, b, c).is_ok()));
                tally(piles::for_each_solvable(&table, MAX, |_, _| {}).is_ok());
                tally(piles::stored_inputs(&table, MAX).map(Iterator::count).is_ok());
                tally(verify(Container::open(&file).unwrap(), NO_PROGRESS).is_ok());
            } else {
                let table = JugsTable::from_bytes(&file).unwrap();
                for [a, b, c] in cube(MAX) {
                    let largest = table.amounts(a, b, c).map(Iterator::last);
                    assert!(largest.iter().flatten().all(|&amount| amount <= c));
                    tally(largest.is_ok());
                }
                let stored = Container::open(&file).unwrap();
                cube(MAX).for_each(|row| _ = v1::amounts(stored, key(row)));
            }
        }
    }
    assert!(errors > 1000 && answers > 1000, "{errors} errors and {answers} answers");
}

#[test]
fn no_edit_of_a_pours_table_gives_a_wrong_answer() {
    const MAX: u32 = 10;
    let good = build(Kind::Jugs, MAX);
    let answers = |file: &[u8]| -> Vec<Result<_, Error>> {
        let table = JugsTable::from_bytes(file).unwrap();
        let answer = |[a, b, c]: [u32; 3]| {
            let counts: Vec<_> = table.pour_counts(a, b, c)?.collect();
            Ok((counts, table.moves(a, b, c, Goal::AnyJug(2))?, table.tap_moves(a, b, c)?))
        };
        cube(MAX).map(answer).collect()
    };
    let (right, mut refusals) = (answers(&good), 0);
    for (section, bytes) in Container::open(&good).unwrap().sections.into_iter().enumerate() {
        for bit in 0..8 * bytes.len() {
            let file = edited(&good, |sections| sections[section][bit / 8] ^= 1 << (bit % 8));
            for (answer, right) in answers(&file).iter().zip(&right) {
                assert!(answer.is_err() || answer == right, "bit {bit} of section {section}");
                refusals += usize::from(answer.is_err());
            }
        }
    }
    assert!(refusals > 10_000);
}

#[test]
fn a_batch_on_a_damaged_table_gives_what_single_lookups_give() {
    let (rows, mut random): (Vec<_>, _) = (cube(6).collect(), seeded(9));
    let (good, queries) = ([Kind::Stones, Kind::Jugs].map(|kind| build(kind, 6)), queries(&[2]));
    for _ in 0..500 {
        let [stones, jugs] = good.each_ref().map(|file| {
            edited(file, |sections| {
                let section = &mut sections[random.random_range(0..3)];
                let at = random.random_range(0..section.len());
                if random.random_ratio(1, 8) {
                    section.truncate(at)
                } else {
                    section[at] = random.random()
                }
            })
        });
        let (stones, jugs) =
            (StonesTable::from_bytes(&stones).unwrap(), JugsTable::from_bytes(&jugs).unwrap());
        for solver in on_each_instruction_set(Solver::Jugs(jugs)) {
            queries.iter().for_each(|&query| assert_same(&solver, query, &rows));
        }
        for solver in on_each_instruction_set(Solver::Stones(stones)) {
            assert_same(&solver, Query::Stones, &rows);
        }
    }
}

#[test]
fn a_wrong_offset_is_an_error_also_for_piles_with_no_entry() {
    let good = build(Kind::Stones, 9);
    let beyond = edited(&good, |[_, offsets, _]| offsets.fill(0xff));
    for file in [beyond, edited(&good, |[_, offsets, _]| offsets.clear())] {
        let table = StonesTable::from_bytes(&file).unwrap();
        assert!(table.moves(1, 1, 2).is_err());
        assert!(table.moves_batch(&[[1, 1, 2]; 100]).is_err());
    }
}

#[test]
fn an_impossible_entry_names_its_file_after_the_answers_before_it() {
    let place = Place::new();
    place.write("zero.ptb", edited(&build(Kind::Stones, 9), |[factors, ..]| factors[4..8].fill(0)));
    let ran = place.feed("pourtable stones --table zero.ptb", "1 1 1\n1 2 3\n1 1 1\n");
    assert_eq!(ran.refused(1, &["zero.ptb", "impossible"]).stdout, "1\n");
    place.write("short.ptb", edited(&build(Kind::Jugs, 9), |[_, pairs, _]| pairs.truncate(4)));
    let ran = place.feed("pourtable jugs --table short.ptb", "1 1 1\n8 9 9\n1 1 1\n");
    assert_eq!(ran.refused(1, &["short.ptb", "impossible"]).stdout, "0 1\n");
}

#[test]
fn a_deep_check_passes_exactly_the_edits_that_change_no_answer() {
    let stones = build(Kind::Stones, 8);
    let lengths = Container::open(&stones).unwrap().sections.map(<[u8]>::len);
    for (section, at) in
        (0..3).flat_map(|section| (0..lengths[section]).map(move |at| (section, at)))
    {
        for value in [0, 1, 2, 3, 6, 255] {
            let file = edited(&stones, |sections| sections[section][at] = value);
            let audit = verify(Container::open(&file).unwrap(), NO_PROGRESS);
            // The sums with one solvable state can share any entry that is 0.
            let is_harmless = file == stones || section == 1 && same_stones(&file, &stones);
            assert_eq!(audit.is_ok(), is_harmless, "byte {at} of section {section} set to {value}");
        }
    }

    for (jugs, step) in [(build(Kind::Jugs, 8), 1), (JUGS_V1.to_vec(), 11)] {
        let answers = |file: &[u8]| -> Vec<Option<Vec<u32>>> {
            let (table, stored) =
                (JugsTable::from_bytes(file).unwrap(), Container::open(file).unwrap());
            let amounts = |row @ [a, b, c]: [u32; 3]| match stored.header.version {
                1 => v1::amounts(stored, key(row)),
                _ => table.amounts(a, b, c).ok().map(Iterator::collect),
            };
            cube(table.max()).map(amounts).collect()
        };
        let lengths = Container::open(&jugs).unwrap().sections.map(<[u8]>::len);
        for (section, at) in (0..3)
            .flat_map(|section| (0..lengths[section]).map(move |at| (section, at)))
            .step_by(step)
        {
            let file = edited(&jugs, |sections| sections[section][at] ^= 1);
            let audit = verify(Container::open(&file).unwrap(), NO_PROGRESS);
            assert_eq!(
                audit.is_ok(),
                answers(&file) == answers(&jugs),
                "byte {at} of section {section}"
            );
        }
    }
}

/// Whether two files agree on every sum up to three times the bound, which the way to a solution
/// may ask about.
fn same_stones(one: &[u8], other: &[u8]) -> bool {
    let entries = |file| -> Vec<Option<Vec<u8>>> {
        let [factors, offsets, distances] = Container::open(file).unwrap().sections;
        let of_sum = |index: usize| {
            let sum = 3 * (index as u32 + 1) / word(factors, index)?;
            let states = cube(sum).filter(|&[x, y, z]| x <= y && y <= z && x + y + z == sum);
            Some(distances.get(word(offsets, index)? as usize..)?.get(..states.count())?.to_vec())
        };
        (0..factors.len() / 4).map(of_sum).collect()
    };
    entries(one) == entries(other)
}

#[test]
fn a_program_can_tell_the_kinds_of_bad_table_apart() {
    let kind = |bytes: &[u8]| match StonesTable::from_bytes(bytes) {
        Err(Error::BadTable(error)) => error.kind(),
        other => panic!("{other:?}"),
    };
    let good = build(Kind::Stones, 5);
    assert_eq!([kind(b""), kind(b"a,b,c")], [TableErrorKind::NotATable; 2]);
    assert_eq!(kind(&build(Kind::Jugs, 5)), TableErrorKind::OtherPuzzle);
    let newer = kind(&patched(&good, 10, &[7]));
    assert!(matches!(newer, TableErrorKind::NewerVersion { found: 7, supported: 1, .. }));
    for bad in [&good[..10], &good[..60], &patched(&good, 10, &[0]), &patched(&good, 12, &[0])] {
        assert_eq!(kind(bad), TableErrorKind::Damaged);
    }
}

#[test]
fn verify_finds_a_wrong_entry_only_when_deep() {
    let place = Place::new();
    place.write("good.ptb", build(Kind::Jugs, 12));
    place.write("stones.ptb", edited(&build(Kind::Stones, 12), |[.., distances]| distances[1] = 3));
    place.write("jugs.ptb", edited(JUGS_V1, |[.., runs]| runs[1] = 0));
    place.run("pourtable-gen verify stones.ptb jugs.ptb").ok();
    let ran = place.run("pourtable-gen verify --deep stones.ptb jugs.ptb good.ptb");
    let ran = ran.refused(1, &["stones.ptb: the entry for 1 1 4", "jugs.ptb: the entry for 1 1 1"]);
    assert!(ran.stdout.starts_with("good.ptb: ok"));
}
