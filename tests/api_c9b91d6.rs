//! A program written against the release c9b91d6, which uses all of its public API. It must go on
//! compiling and passing as it stands.

#![cfg(feature = "build")]

use std::error::Error as StdError;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::Range;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::path::PathBuf;
use std::str::FromStr;

use onside::build::{BuildError, Options, Progress, Summary, build};
use onside::{
    Board, Coupling, Database, Error, FORMAT_VERSION, GameRecord, Key, Lift, Limit, NogoOptions,
    NogoRegion, NogoReport, Outcome, ParseError, Placement, Player, Region, RegionError,
    RegionRecord, Relation, Side, SideId, SideRecord, SideSum, StopperForm, Style, Value, Winner,
};
use serde::Serialize;
use serde::de::DeserializeOwned;

/// Compiles only if each of the types has all of the bounds.
macro_rules! implement {
    ([$($type:ty),*]: $($bound:tt)*) => {{
        fn has<T: $($bound)*>() {}
        $(has::<$type>();)*
    }};
}

const _: fn() = || {
    implement!([
        Board, Coupling, GameRecord, Key, Lift, Limit, NogoOptions, NogoRegion, NogoReport, Outcome,
        ParseError, Placement, Player, Region, RegionError, RegionRecord, Relation, Side, SideId,
        SideRecord, SideSum, StopperForm, Style, Value, Winner, Options, Progress, Summary
    ]: Debug + Clone + PartialEq + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static);
    implement!([Database]: Debug + Clone + Send + Sync + 'static);
    implement!([
        Board, Lift, Limit, Outcome, Placement, Player, Region, Relation, SideId, StopperForm, Style,
        Winner
    ]: Copy + Eq + Hash);
    implement!([NogoOptions, RegionError, Options, Progress]: Copy + Eq);
    implement!([Coupling, NogoRegion, NogoReport, ParseError, RegionRecord, SideSum, Summary]: Eq);
    implement!([Key, Side, Value]: Eq + Hash + Display + Serialize);
    implement!([Key, Outcome, Player, SideId]: Ord);
    implement!([Lift, NogoOptions, Style, Options]: Default);
    implement!([Outcome, Player, Relation, SideId, Winner]: Display + Serialize + DeserializeOwned);
    implement!([StopperForm]: Serialize + DeserializeOwned);
    implement!([GameRecord, RegionRecord, SideRecord, SideSum]: Serialize);
    implement!([Board, Region, Value]: FromStr<Err = ParseError> + Display + Serialize + DeserializeOwned);
    implement!([BuildError, Error, Limit, ParseError, RegionError]: StdError + Send + Sync + 'static);
    implement!([BuildError, Error]: From<Limit>);
    implement!([Winner]: From<Player>);
};

/// Each variant can be made, and the enums that were closed have no others.
const _: fn(PathBuf, fn() -> std::io::Error) = |path, cause| {
    let path = || path.clone();
    let _ = [
        Error::NotCovered(String::new()),
        Error::Missing { path: path() },
        Error::Unreadable { path: path(), cause: cause() },
        Error::NotOnside { path: path() },
        Error::Packed { path: path() },
        Error::Corrupt { path: path(), detail: String::new() },
        Error::Version { path: path(), found: FORMAT_VERSION },
        Error::Limit(Limit::Work(0_u64)),
    ];
    let _ = [
        BuildError::Occupied { path: path(), reason: String::new() },
        BuildError::Unwritable { path: path(), cause: cause() },
        BuildError::Check(String::new()),
        BuildError::Internal(String::new()),
    ];
    let _ = [Limit::Magnitude, Limit::Denominator, Limit::Multiple, Limit::Depth, Limit::Points];
    let _: [fn(usize) -> Limit; 5] =
        [Limit::Positions, Limit::Length, Limit::Braces, Limit::Parts, Limit::Nesting];
    let _ = [Style::Ascii, Style::Unicode, Style::Latex, Style::CgSuite];
    let (Player::Left | Player::Right) = Player::BOTH[0];
    let (Winner::Left | Winner::Right | Winner::Draw) = Winner::Draw;
    let (Outcome::L | Outcome::R | Outcome::N | Outcome::P) = Outcome::P;
    let (Relation::Less | Relation::Equal | Relation::Greater | Relation::Confused) =
        Relation::Less;
    let (StopperForm::Canonical | StopperForm::None) = StopperForm::None;
    let (Lift::Group | Lift::Box) = Lift::Box;
};

type Passed = Result<(), Box<dyn StdError>>;

#[test]
fn values_and_regions() -> Passed {
    let region: Region = Region::new(2_usize, 66_u128)?;
    assert_eq!((region.positions(), region.code()), (2_usize, 66_u128));
    assert!(region.negative().has_move(Player::Left.opponent(), 0, 1) && !region.is_stopper());
    assert_eq!(Region::new(9, 0), Err(RegionError::Positions));
    assert_eq!(Region::new(2, 256), Err(RegionError::Code(2_usize)));

    let tis: Value = Value::of_region(region)?;
    let side: &Side = tis.onside();
    assert!(side.is_finite() && !tis.is_finite() && side != tis.offside());
    assert_eq!((side.stopper_form(), side.outcome()), (StopperForm::Canonical, Outcome::L));
    assert_eq!(Outcome::P.winner(Player::Left), Player::Right);
    let keys: [Key; 2] = [side.key2(), side.key3()];
    assert_eq!(keys.map(|key| <[Outcome]>::len(key.outcomes())), [22, 1474]);
    assert_eq!((tis.winner(Player::Left), tis.draws()), (Winner::Draw, 932_u32));
    let sum: Result<Value, Limit> = tis.checked_add(&tis.negative());
    assert_eq!(sum?.to_notation(Style::Unicode)?, "1 & −1");
    assert_eq!(side.to_notation(Style::default())?, "1");
    assert_eq!(tis.compare(&"2".parse()?), Ok(Relation::Less));
    assert_eq!(tis.witness(&tis), Ok(None::<Value>));

    let error: ParseError = "1 + *4000".parse::<Value>().unwrap_err();
    let (span, limit): (Range<usize>, Option<Limit>) = (error.span(), error.limit());
    assert_eq!((span, limit), (5..9, Some(Limit::Multiple)));
    Ok(())
}

#[test]
fn building_and_looking_up() -> Passed {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("onside.sqlite");
    let mut options = Options::default();
    (options.full, options.force) = (false, true);
    let Summary { collections, bytes, digest, .. } =
        build(&path, options, |Progress { stage, done, total, .. }| {
            let _: (&'static str, usize, usize) = (stage, done, total);
        })?;
    assert!(collections.contains(&("games".to_owned(), 1474_u64)));
    assert_eq!((bytes, String::len(&digest)), (std::fs::metadata(&path)?.len(), 64));

    let database = Database::open(&path)?;
    let (one, zero): (SideId, SideId) = database.sides("R2.66".parse()?)?;
    let name: &str = database.side_name(one)?;
    assert_eq!((name, zero.get()), ("1", 1_u32));
    let RegionRecord { onside, offside, draws, left_first, right_first, .. } =
        database.region("R2.66".parse()?)?;
    assert_eq!((onside, offside, draws), ("1".to_owned(), "0".to_owned(), 932_u32));
    assert_eq!((left_first, right_first), (Winner::Draw, Winner::Left));

    let game: GameRecord = database.game(&"{1|0}".parse()?)?;
    let names: [String; 4] = [game.name, game.braces, game.negative, game.reduced];
    assert_eq!(names, ["{1|0}", "{1|0}", "{0|-1}", "{1|0}"]);
    assert_eq!((game.id, game.birthday, game.outcome), (7_u32, 2_u32, Outcome::N));
    let measures: [f64; 4] = [game.left_stop, game.right_stop, game.mean, game.temperature];
    assert_eq!((measures, game.atomic_weight), ([1.0, 0.0, 0.5, 0.5], None::<i32>));

    let two: Value = "2".parse()?;
    let side: SideRecord = database.side(database.side_id(two.onside())?)?;
    let _: (SideId, Region, Vec<String>) = (side.id, side.example, side.absorbs);
    assert_eq!([side.name, side.negative], ["2".to_owned(), "-2".to_owned()]);
    assert_eq!((side.positions, side.outcome), (3_u32, Outcome::L));
    assert_eq!([side.left_stop, side.right_stop], [2.0_f64; 2]);
    assert_eq!([side.key2, side.key3], [two.onside().key2(), two.onside().key3()]);
    let census: Vec<(u32, u64, u64)> = side.census;
    let sums: Option<Vec<SideSum>> = side.sums;
    let SideSum { parts, sum, is_onside, is_offside, .. } = sums.ok_or("no sums")?.remove(0);
    assert_eq!((census[0].0, parts, sum), (3, 2_u32, "1 + 1".to_owned()));
    assert!(is_onside && is_offside);

    let board: Board = ".bb..".parse()?;
    assert_eq!((Board::height(&board), Board::width(&board)), (1_usize, 5_usize));
    let mut options = NogoOptions::default();
    (options.lift, options.budget) = (Lift::Group, 1_000_000_000_u64);
    let report: NogoReport = database.nogo(&[board], options)?;
    let values: (Value, Value, Option<Value>) = (report.value, report.sum, report.error);
    assert_eq!(values, ("{1|0}".parse()?, "*".parse()?, Some("{1*|*}".parse()?)));
    assert_eq!((report.outcome, report.stored, report.adds), (Outcome::N, true, false));
    let at = |column: usize| Placement { board: 0, row: 0, column };
    assert_eq!([report.left_wins_by, report.right_wins_by], [vec![at(3), at(4)], vec![at(3)]]);
    let NogoRegion { points, lifted, value, .. } = Vec::clone(&report.regions).remove(0);
    assert_eq!((points, lifted, value), (vec![at(0)], ".bb".parse()?, "0".parse()?));
    let Coupling { owner, stones, .. } = Vec::clone(&report.couplings).remove(0);
    assert_eq!((owner, stones), (Player::Left, vec![at(1), at(2)]));
    Ok(())
}
