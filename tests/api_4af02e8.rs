//! A program written against the release 4af02e8. It uses all of that release's public API that
//! `api_c9b91d6.rs` does not already pin, and must go on compiling and passing as it stands.

#![cfg(feature = "build")]

use std::error::Error as StdError;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::{Add, Neg, Range, Sub};
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::time::Duration;

use onside::Player::{Left, Right};
use onside::build::{
    BuildError, Finding, Options, Packed, Progress, Summary, Verification, build, pack, save,
    verify,
};
use onside::{
    Advice, Board, BoardError, Cell, DEFAULT_BUDGET, Database, Dyadic, Error, FORMAT_VERSION, Game,
    GameRecord, Key, Lift, Limit, Move, NogoMove, NogoOptions, NogoRegion, NogoReport, NogoSolver,
    NogoSum, Outcome, PairCount, ParseError, Placement, Player, Point, Region, RegionError,
    RegionRecord, Relation, Rows, SavedQuery, Short, Side, SideError, SideId, SideRecord,
    SixPositionSide, Solver, SqlError, SqlOptions, Stop, StopperForm, Style, Sum, Thermograph,
    TotalId, Value, Winner, with_budget,
};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value as Json, json};

/// Compiles only if each of the types has all of the bounds.
macro_rules! implement {
    ([$($type:ty),*]: $($bound:tt)*) => {{
        fn has<T: $($bound)*>() {}
        $(has::<$type>();)*
    }};
}

/// Compiles only if the type has methods with these signatures.
macro_rules! methods {
    ($type:ty: $($name:ident($($parameter:ty),*) -> $result:ty;)*) => {
        $(let _: fn($($parameter),*) -> $result = <$type>::$name;)*
    };
}

/// Compiles only if the type has fields of these types, which can be moved out of it.
macro_rules! fields {
    ($type:ty: $($name:ident: $field:ty),*) => {
        $(let _: fn($type) -> $field = |whole| whole.$name;)*
    };
}

/// All the auto traits.
trait Auto: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe {}
impl<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe> Auto for T {}

const _: fn() = || {
    implement!([
        Advice, BoardError, Cell, Dyadic, Game, Move, NogoMove, NogoSum, PairCount, Point,
        SavedQuery, SideError, SixPositionSide, SqlOptions, Stop, Sum, Thermograph, TotalId,
        Finding, Packed, Verification
    ]: Debug + Clone + PartialEq + Auto + 'static);
    implement!([Database]: Auto);
    implement!([Short<'_>]: Debug + Copy + Auto);
    implement!([BuildError, Error, NogoSolver, SqlError]: Debug + Send + Sync + Unpin + 'static);
    implement!([Rows]: Debug + Send + Unpin + UnwindSafe + RefUnwindSafe + 'static);
    implement!([Rows]: Iterator<Item = Result<Vec<Cell>, SqlError>>);
    implement!([BoardError, Dyadic, Move, Point, Stop, TotalId]: Copy + Eq + Hash);
    implement!([PairCount, SideError, SqlOptions]: Copy + Eq);
    implement!([Advice, Game, SavedQuery, Sum, Thermograph, Finding, Packed, Verification]: Eq);
    implement!([NogoMove, NogoSum]: Eq + Hash);
    implement!([Dyadic, Stop, TotalId]: Ord);
    implement!([Dyadic, NogoSolver, NogoSum, SqlOptions, Sum]: Default);
    implement!([Dyadic, Stop, Finding]: Display);
    implement!([Dyadic, PairCount, SixPositionSide, Stop]: Serialize);
    implement!([Game, NogoSum, Sum]: FromStr<Err = ParseError> + Display);
    implement!([BoardError, SideError, SqlError]: StdError);
    implement!([Dyadic]: From<i32> + From<i64>);
    implement!([Dyadic]: Add<Output = Dyadic> + Sub<Output = Dyadic> + Neg<Output = Dyadic>);
    implement!([Value]: Neg<Output = Value> + TryFrom<Side, Error = SideError>);
    implement!([Cell]: From<i64> + From<f64> + for<'a> From<&'a str>);
    implement!([Game]: From<Region>);
    implement!([Sum]: FromIterator<Game>);
    implement!([NogoSum]: From<Board> + for<'a> From<&'a Board>);
    implement!([NogoSum]: for<'a> From<&'a [Board]> + for<'a> From<&'a NogoSum>);
    implement!([SideError]: From<Limit>);
    implement!([BuildError, SqlError]: From<Error>);
    implement!([BuildError]: From<rusqlite::Error>);
};

/// The signature of each method that is not generic.
const _: fn() = || {
    methods!(Player: opponent(Player) -> Player;);
    methods!(Outcome: winner(Outcome, Player) -> Player;);
    methods!(ParseError: span(&ParseError) -> Range<usize>; limit(&ParseError) -> Option<Limit>;);
    methods!(Key: outcomes(&Key) -> &[Outcome]; differences(&Key, &Key) -> u32;);
    methods!(Stop: number(Stop) -> Option<Dyadic>; to_f64(Stop) -> f64;);
    methods!(Dyadic:
        new(i128, u32) -> Result<Dyadic, Limit>;
        numerator(Dyadic) -> i128;
        denominator(Dyadic) -> i128;
        to_f64(Dyadic) -> f64;
    );
    methods!(Thermograph:
        mean(&Thermograph) -> Dyadic;
        temperature(&Thermograph) -> Dyadic;
        stop(&Thermograph, Player, Dyadic) -> Dyadic;
        wall(&Thermograph, Player) -> Vec<(Dyadic, Dyadic)>;
    );
    methods!(Region:
        new(usize, u128) -> Result<Region, RegionError>;
        positions(Region) -> usize;
        code(Region) -> u128;
        has_move(Region, Player, usize, usize) -> bool;
        negative(Region) -> Region;
        is_stopper(Region) -> bool;
    );
    methods!(Value:
        nimber(u32) -> Result<Value, Limit>;
        of_options(&[Value], &[Value]) -> Result<Value, Limit>;
        of_region(Region) -> Result<Value, Limit>;
        of_sides(&Side, &Side) -> Result<Value, SideError>;
        onside(&Value) -> &Side;
        offside(&Value) -> &Side;
        stopper(&Value) -> Option<&Side>;
        short(&Value) -> Option<Short<'_>>;
        options(&Value, Player) -> Option<Vec<Value>>;
        stop(&Value, Player) -> Option<Stop>;
        is_finite(&Value) -> bool;
        winner(&Value, Player) -> Winner;
        draws(&Value) -> u32;
        negative(&Value) -> Value;
        checked_add(&Value, &Value) -> Result<Value, Limit>;
        compare(&Value, &Value) -> Result<Relation, Limit>;
        witness(&Value, &Value) -> Result<Option<Value>, Limit>;
        to_notation(&Value, Style) -> Result<String, Limit>;
    );
    methods!(Side:
        compare(&Side, &Side) -> Result<Relation, SideError>;
        upsum(&Side, &Side) -> Result<Side, SideError>;
        downsum(&Side, &Side) -> Result<Side, SideError>;
        absorbs(&Side, &Side) -> Result<bool, SideError>;
        is_idempotent(&Side) -> Result<bool, SideError>;
        degree(&Side) -> Result<Side, SideError>;
        variety(&Side) -> Result<Option<Side>, SideError>;
        negative(&Side) -> Side;
        stopper_form(&Side) -> StopperForm;
        is_finite(&Side) -> bool;
        options(&Side, Player) -> Option<Vec<Side>>;
        outcome(&Side) -> Outcome;
        key2(&Side) -> Key;
        key3(&Side) -> Key;
        stop(&Side, Player) -> Option<Stop>;
        to_notation(&Side, Style) -> Result<String, Limit>;
    );
    methods!(Game:
        of_side(&Side) -> Game;
        positions(&Game) -> usize;
        options(&Game, usize, Player) -> &[usize];
        integer(&Game, usize) -> Option<Dyadic>;
        label(&Game, usize) -> Option<&str>;
        started_at(&Game, usize) -> Game;
        in_full(&Game) -> Result<Game, Limit>;
        region(&Game) -> Option<Region>;
        value(&Game) -> Result<Value, Limit>;
    );
    methods!(Sum:
        parts(&Sum) -> &[Game];
        after(&Sum, Move) -> Sum;
        play(&Sum) -> Result<[Advice; 2], Limit>;
        winner(&Sum, Player) -> Result<Winner, Limit>;
        mean(&Sum) -> Result<Option<Dyadic>, Limit>;
    );
    methods!(Point: letter(Point) -> char;);
    methods!(Board:
        empty(usize, usize) -> Result<Board, BoardError>;
        height(&Board) -> usize;
        width(&Board) -> usize;
        at(&Board, usize, usize) -> Point;
        playable_points(&Board) -> usize;
        play(&Board, Player, usize, usize) -> Result<Board, BoardError>;
        parts(&Board) -> Vec<Board>;
    );
    methods!(NogoSum:
        new(Vec<Board>, Vec<Value>) -> Option<NogoSum>;
        boards(&NogoSum) -> &[Board];
        values(&NogoSum) -> &[Value];
    );
    methods!(NogoSolver:
        new() -> NogoSolver;
        with_budget(NogoSolver, u64) -> NogoSolver;
        with_memory(NogoSolver, usize) -> NogoSolver;
        memory_used(&NogoSolver) -> usize;
    );
    methods!(NogoReport: winning_moves(&NogoReport, Player) -> Vec<NogoMove>;);
    methods!(Database:
        sides(&Database, Region) -> Result<(SideId, SideId), Error>;
        region(&Database, Region) -> Result<RegionRecord, Error>;
        value(&Database, Region) -> Result<Value, Error>;
        example(&Database, &Value) -> Result<Region, Error>;
        side(&Database, SideId) -> Result<SideRecord, Error>;
        side_id(&Database, &Side) -> Result<SideId, Error>;
        side_ids(&Database) -> Result<Vec<SideId>, Error>;
        side_name(&Database, SideId) -> Result<&str, Error>;
        side_of(&Database, SideId) -> Result<&Side, Error>;
        add_sides(&Database, SideId, SideId) -> Result<(TotalId, TotalId), Error>;
        total(&Database, TotalId) -> Result<Side, Error>;
        compare_sides(&Database, SideId, SideId) -> Result<Relation, Error>;
        game(&Database, &Value) -> Result<GameRecord, Error>;
        games(&Database) -> Result<Vec<(Value, GameRecord)>, Error>;
        pair_census(&Database, u32) -> Result<Vec<PairCount>, Error>;
        largest_size(&Database) -> Result<u32, Error>;
        has_six_positions(&Database) -> Result<bool, Error>;
        six_position_side(&Database, &Side) -> Result<SixPositionSide, Error>;
        with_fixed_names(&Database, &Value) -> Result<Value, Error>;
        nogo(&Database, &[Board], NogoOptions) -> Result<NogoReport, Error>;
        nogo_solver(&Database) -> Result<NogoSolver, Error>;
        saved_queries(&Database) -> Result<Vec<SavedQuery>, Error>;
        saved_query(&Database, &str) -> Result<SavedQuery, SqlError>;
        query(&Database, &str, &[(&str, Cell)], SqlOptions) -> Result<Rows, SqlError>;
        sql(&Database, &str, &[(&str, Cell)], SqlOptions) -> Result<Rows, SqlError>;
    );
    methods!(SideId: get(SideId) -> u32;);
    methods!(TotalId: get(TotalId) -> u32;);
    methods!(Cell: from_word(&str) -> Cell;);
    methods!(Rows: columns(&Rows) -> &[String];);
    methods!(Options: with(Options, &str) -> Result<Options, BuildError>;);
    methods!(Finding: passed(&Finding) -> bool;);
};

/// Each generic function takes all that meets its bounds, and what borrows may live as long.
#[expect(dead_code, reason = "these only have to compile")]
mod generics {
    use super::*;

    fn short<'a, 'long: 'a>(short: Short<'long>) -> Short<'a> {
        methods!(Short<'a>:
            number(Short<'a>) -> Option<Dyadic>;
            birthday(Short<'a>) -> Result<u64, Limit>;
            stop(Short<'a>, Player) -> Result<Dyadic, Limit>;
            mean(Short<'a>) -> Result<Dyadic, Limit>;
            temperature(Short<'a>) -> Result<Dyadic, Limit>;
            thermograph(Short<'a>) -> Result<Thermograph, Limit>;
            atomic_weight(Short<'a>) -> Result<Option<Value>, Limit>;
            reduced(Short<'a>) -> Result<Value, Limit>;
        );
        short
    }

    fn rules<P: Clone + Eq + Hash, I: IntoIterator<Item = P>, F: FnMut(&P, Player) -> I>() {
        let _: fn(P, F) -> Result<Value, Limit> = Value::of_moves::<P, I>;
        type Explored<P> = (Game, Vec<P>);
        let _: fn(P, F) -> Result<Explored<P>, Limit> = Game::of_moves::<P, I>;
        methods!(Solver<P, F>:
            new(F) -> Solver<P, F>;
            value(&mut Solver<P, F>, P) -> Result<Value, Limit>;
            positions(&Solver<P, F>) -> usize;
        );
    }

    /// A solver has each auto trait that its positions and its rules have.
    fn solver<Any, A: Send, B: Sync, C: Unpin, D: UnwindSafe, E: RefUnwindSafe>() {
        implement!([Solver<Any, Any>]: Debug);
        implement!([Solver<A, A>]: Send);
        implement!([Solver<B, B>]: Sync);
        implement!([Solver<C, C>]: Unpin);
        implement!([Solver<D, D>]: UnwindSafe);
        implement!([Solver<E, E>]: RefUnwindSafe);
    }

    fn work<T, Work: FnOnce() -> T, Number: Into<Dyadic>>() {
        let _: fn(u64, Work) -> T = with_budget::<T>;
        methods!(Value: number(Number) -> Result<Value, Limit>;);
    }

    fn lists<
        List: IntoIterator<Item = (Player, usize, usize)>,
        At: FnMut(usize, usize) -> Point,
    >() {
        methods!(Region: of_moves(usize, List) -> Result<Region, RegionError>;);
        methods!(Board:
            from_stones(usize, usize, List) -> Result<Board, BoardError>;
            from_fn(usize, usize, At) -> Result<Board, BoardError>;
        );
    }

    fn nogo<Position: Into<NogoSum>, Watcher: FnMut(u64) + Send + Sync + 'static>() {
        methods!(NogoSolver:
            with_progress(NogoSolver, Watcher) -> NogoSolver;
            value(&mut NogoSolver, Position) -> Result<Value, Error>;
            outcome(&mut NogoSolver, Position) -> Result<Outcome, Error>;
            winning_move(&mut NogoSolver, Position, Player) -> Result<Option<NogoMove>, Error>;
            report(&mut NogoSolver, Position, Lift) -> Result<NogoReport, Error>;
        );
    }

    fn files<File: AsRef<Path>, Folder: AsRef<Path>, Watcher: Fn(Progress) + Sync>() {
        methods!(Database: open(File) -> Result<Database, Error>;);
        let _: fn(File, Options, Watcher) -> Result<Summary, BuildError> = build;
        let _: fn(File) -> Result<Verification, Error> = verify;
        let _: fn(File, Folder) -> Result<Packed, BuildError> = pack;
        let _: fn(File, &[u8]) -> Result<(), BuildError> = save;
    }

    /// The moves outlive the board.
    fn legal_moves(board: &Board) -> impl Iterator<Item = (usize, usize)> + Auto + use<> {
        Board::legal_moves(board, Left)
    }

    fn moves(sum: &Sum) -> impl Iterator<Item = Move> + Auto {
        Sum::moves(sum, Left)
    }

    fn failures(verification: &Verification) -> impl Iterator<Item = &Finding> + Auto {
        Verification::failures(verification)
    }
}

/// The type of each field.
const _: fn() = || {
    fields!(Advice:
        starter: Player, winner: Winner, length: Option<u32>, best: Vec<Move>, is_complete: bool);
    fields!(Move: part: usize, to: usize);
    fields!(Placement: board: usize, row: usize, column: usize);
    fields!(NogoRegion: lifted: Board, value: Value);
    fields!(NogoReport: error_limit: Option<Limit>);
    fields!(PairCount: onside: SideId, offside: SideId, regions: u64);
    fields!(SixPositionSide:
        name: String, example: Region, negative: String, is_stopper: bool, is_finite: bool,
        longest_cycle: u32, left_stop: f64, right_stop: f64, key2: Key, least_above: Vec<String>,
        greatest_below: Vec<String>);
    fields!(SavedQuery:
        name: String, description: String, sql: String, parameters: Vec<String>,
        shortfall: Option<String>);
    fields!(SqlOptions: time_limit: Option<Duration>, memory_limit: Option<u64>);
    fields!(Summary: collections: Vec<(String, u64)>, digest: String);
    fields!(Finding: name: String, claim: &'static str, faults: Vec<String>);
    fields!(Verification: findings: Vec<Finding>, additions: Vec<String>);
    fields!(Packed: files: Vec<(PathBuf, u64)>, additions: Vec<String>);
};

/// Each variant can be made, and the enums that were closed have no others.
const _: fn(PathBuf, Cell, NogoMove, Point, Stop) = |path, cell, nogo_move, point, stop| {
    let _ = Error::Changed { path: path.clone() };
    let _ = BuildError::Unknown { name: String::new(), optional: Vec::<&'static str>::new() };
    let _ = BuildError::Unsound { path, faults: String::new() };
    let _: fn(Error) -> BuildError = BuildError::Database;
    let _ = [SqlError::NotReadOnly, SqlError::Memory, SqlError::Timeout(Duration::ZERO)];
    let _: fn(usize) -> SqlError = SqlError::RowLength;
    let _: [fn(String) -> SqlError; 2] = [SqlError::Parameter, SqlError::Statement];
    let _: fn(Error) -> SqlError = SqlError::Database;
    let _: [fn(usize) -> Limit; 4] =
        [Limit::Combinations, Limit::Values, Limit::Memory, Limit::Playable];
    let _: fn(usize) -> RegionError = RegionError::Move;
    let _ = [SideError::NoStopperForm, SideError::OutOfOrder, SideError::Limit(Limit::Depth)];
    let _: [fn(usize, usize) -> BoardError; 3] =
        [BoardError::Size, BoardError::NotEmpty, BoardError::NoLiberty];
    let _ = [Cell::Integer(0_i64), Cell::Real(0_f64), Cell::Text(String::new())];
    let _: fn(Vec<u8>) -> Cell = Cell::Blob;
    let (Cell::Null | Cell::Integer(_) | Cell::Real(_) | Cell::Text(_) | Cell::Blob(_)) = cell;
    let _: fn(usize, Value) -> NogoMove = |value, to| NogoMove::InValue { value, to };
    let (NogoMove::Stone(Placement { .. }) | NogoMove::InValue { .. }) = nogo_move;
    let (Point::Empty | Point::Stone(Left | Right) | Point::Off) = point;
    let _: [fn(Dyadic) -> Stop; 3] = [Stop::Under, Stop::Number, Stop::Over];
    let (Stop::Off | Stop::Under(_) | Stop::Number(_) | Stop::Over(_) | Stop::On) = stop;
};

/// The constants and the casts, at compile time. A later release may raise the numbers.
const _: () = {
    assert!(DEFAULT_BUDGET > 0_u64 && FORMAT_VERSION >= 1_u32 && Board::MAX_POINTS >= 361_usize);
    assert!(matches!(Dyadic::ZERO, Dyadic::ZERO) && matches!(Player::BOTH, [Left, Right]));
    assert!(matches!([Left as u8, Right as u8], [0, 1]));
    assert!(matches!([Winner::Left as u8, Winner::Right as u8, Winner::Draw as u8], [0, 1, 2]));
    assert!(matches!([StopperForm::Canonical as u8, StopperForm::None as u8], [0, 1]));
    assert!(matches!([Lift::Group as u8, Lift::Box as u8], [0, 1]));
    use {Outcome::*, Relation::*};
    assert!(matches!([L as u8, R as u8, N as u8, P as u8], [0, 1, 2, 3]));
    assert!(matches!([Less as u8, Equal as u8, Greater as u8, Confused as u8], [0, 1, 2, 3]));
};

type Passed = Result<(), Box<dyn StdError>>;

/// A region whose onside equals no stopper.
const NO_STOPPER: &str = "R6.22607075762800658";

fn value(text: &str) -> Value {
    text.parse().unwrap()
}

fn side(text: &str) -> Side {
    value(text).onside().clone()
}

fn halves(count: i128) -> Dyadic {
    Dyadic::new(count, 1).unwrap()
}

/// Either player may take one or two counters from a heap.
fn take_one_or_two(&heap: &u32, _: Player) -> Range<u32> {
    heap.saturating_sub(2)..heap
}

/// A record serialises with these fields, and perhaps with more.
#[track_caller]
fn assert_fields(record: impl Serialize, fields: Json) {
    let record = json!(record);
    for (name, field) in fields.as_object().unwrap() {
        assert_eq!(record.get(name), Some(field), "{name}");
    }
}

#[test]
fn numbers_and_stops() -> Passed {
    let x = Dyadic::new(-6, 3)?;
    assert_eq!((x.numerator(), x.denominator(), x.to_f64()), (-3, 4, -0.75));
    assert_eq!([x + x, x - x, -x - x], [halves(-3), Dyadic::default(), halves(3)]);
    assert_eq!([Dyadic::from(2_i32), Dyadic::from(0_i64)], [halves(4), Dyadic::ZERO]);
    assert!(halves(-2) < x && x < halves(-1));
    assert_eq!((x.to_string(), json!(x)), ("-3/4".to_owned(), json!("-3/4")));

    let stops = [Stop::Off, Stop::Under(x), Stop::Number(x), Stop::Over(x), Stop::On];
    let names = ["off", "-3/4under", "-3/4", "-3/4over", "on"];
    assert!(stops.is_sorted_by(|a, b| a < b));
    assert_eq!(stops.map(Stop::number), [None, Some(x), Some(x), Some(x), None]);
    assert_eq!(stops.map(Stop::to_f64), [-f64::INFINITY, -0.75, -0.75, -0.75, f64::INFINITY]);
    assert_eq!(stops.map(|stop| stop.to_string()), names);
    assert_eq!(json!(stops), json!(names));
    Ok(())
}

#[test]
fn values_and_their_measures() -> Passed {
    assert_eq!([Value::number(halves(1))?, Value::nimber(2)?], ["{0|1}", "{0,*|0,*}"].map(value));
    let switch = Value::of_options(&[Value::number(3)?], &[Value::number(0)?])?;
    assert_eq!(switch.options(Left), Some(vec![value("3")]));
    assert_eq!(switch.stop(Right), Some(Stop::Number(Dyadic::ZERO)));
    assert_eq!((switch.stopper(), -switch.clone()), (Some(&side("{3|0}")), value("{0|-3}")));

    let short = switch.short().ok_or("not short")?;
    assert_eq!((short.number(), short.birthday()?, short.atomic_weight()?), (None, 4, None));
    assert_eq!([short.stop(Left)?, short.mean()?, short.temperature()?], [6, 3, 3].map(halves));
    assert_eq!(value("1/2").short().and_then(Short::number), Some(halves(1)));
    assert_eq!(value("^ + ^").short().ok_or("not short")?.atomic_weight()?, Some(value("2")));
    assert_eq!(value("1 + ^").short().ok_or("not short")?.reduced()?, value("1"));

    let graph = value("{3|1}").short().ok_or("not short")?.thermograph()?;
    assert_eq!([graph.mean(), graph.temperature()], [4, 2].map(halves));
    assert_eq!(Player::BOTH.map(|player| graph.stop(player, halves(1))), [5, 3].map(halves));
    assert_eq!(graph.wall(Left), [(halves(0), halves(6)), (halves(2), halves(4))]);

    let tis = Value::of_sides(&side("1"), &side("0"))?;
    assert_eq!(tis, value("R2.66"));
    assert!(tis.short().is_none() && tis.stopper().is_none());
    assert_eq!((tis.options(Left), tis.stop(Left)), (None, None));
    assert_eq!(Value::of_sides(&side("0"), &side("1")), Err(SideError::OutOfOrder));
    Ok(())
}

#[test]
fn sides() -> Passed {
    let [zero, star, over, under] = ["0", "*", "over", "under"].map(side);
    assert_eq!(
        (over.compare(&under)?, star.compare(&zero)?),
        (Relation::Greater, Relation::Confused)
    );
    assert_eq!([&over.upsum(&under)?, &over.downsum(&under)?], [&over, &under]);
    assert_eq!([over.absorbs(&star)?, star.absorbs(&over)?], [true, false]);
    assert_eq!([over.is_idempotent()?, star.is_idempotent()?], [true, false]);
    assert_eq!([&under.degree()?, &star.degree()?, &over.negative()], [&over, &zero, &under]);
    assert_eq!(star.variety()?.as_ref(), Some(&zero));
    assert_eq!(over.options(Right), Some(vec![over.clone()]));
    assert_eq!(over.stop(Left), Some(Stop::Over(Dyadic::ZERO)));
    assert_eq!(side("on").key2().differences(&side("off").key2()), 22);
    assert_eq!(Value::try_from(over)?, value("over"));

    let odd = side(NO_STOPPER);
    assert_eq!(
        (odd.stopper_form(), odd.options(Left), odd.stop(Left)),
        (StopperForm::None, None, None)
    );
    assert_eq!(odd.degree(), Err(SideError::NoStopperForm));
    assert_eq!(Value::try_from(odd), Err(SideError::NoStopperForm));
    assert_eq!(SideError::from(Limit::Depth), SideError::Limit(Limit::Depth));
    Ok(())
}

#[test]
fn rules_and_budgets() -> Passed {
    assert_eq!(Value::of_moves(4, take_one_or_two)?, value("*"));
    let mut solver = Solver::new(take_one_or_two);
    assert_eq!((solver.value(101)?, solver.positions()), (value("*2"), 102));

    let (game, heaps) = Game::of_moves(2, take_one_or_two)?;
    assert_eq!((game.positions(), heaps[0], game.value()?), (3, 2, value("*2")));
    let mut left: Vec<u32> = game.options(0, Left).iter().map(|&to| heaps[to]).collect();
    left.sort();
    assert_eq!(left, [0, 1]);

    assert_eq!(Region::of_moves(2, [(Left, 0, 1), (Right, 1, 0)])?, Region::new(2, 66)?);
    assert_eq!(Region::of_moves(2, [(Left, 0, 2)]), Err(RegionError::Move(2)));

    let hot = || "{9|{4|1}} + {7|{2|-5}} + {{8|3}|-6} + {{5|*}|-2}".parse::<Value>();
    assert!(matches!(with_budget(1, hot).unwrap_err().limit(), Some(Limit::Work(_))));
    assert_eq!(with_budget(DEFAULT_BUDGET, hot)?, hot()?);
    Ok(())
}

#[test]
fn games_and_sums() -> Passed {
    let game: Game = "a={b|}; b={|a}".parse()?;
    assert_eq!(
        (game.label(1), game.options(0, Left), game.integer(1)),
        (Some("b"), &[1][..], None)
    );
    assert_eq!(
        (game.region(), game.started_at(1).value()?),
        (Some("R2.66".parse()?), value("0 & -1"))
    );
    assert_eq!(game.to_string().parse::<Game>()?.region(), game.region());
    let switch = Game::of_side(&side("{3|0}"));
    assert_eq!(switch.integer(switch.options(0, Left)[0]), Some(3.into()));
    assert_eq!((switch.positions(), switch.in_full()?.positions()), (3, 5));

    let parts = [Game::from(Region::new(2, 66)?), "{1|0}".parse()?, "*".parse()?];
    let sum: Sum = parts.iter().cloned().collect();
    assert_eq!((sum.parts(), &sum), (&parts[..], &"R2.66 + {1|0} + *".parse()?));
    assert_eq!(sum.moves(Right).map(|Move { part, to: _ }| part).collect::<Vec<_>>(), [1, 2]);
    let [Advice { starter, winner, length, best, is_complete, .. }, right] = sum.play()?;
    assert_eq!((starter, winner, length, is_complete), (Left, Winner::Left, Some(3), true));
    assert_eq!(best, [Move { part: 1, to: parts[1].options(0, Left)[0] }]);
    assert_eq!(sum.after(best[0]).to_string(), "R2.66 + 1 + *");
    assert_eq!((right.starter, right.winner), (Right, sum.winner(Right)?));
    assert_eq!([sum.mean()?, "{1|0} + 1".parse::<Sum>()?.mean()?], [None, Some(halves(3))]);
    assert_eq!(Sum::default().winner(Left)?, Winner::Right);
    Ok(())
}

#[test]
fn boards() -> Passed {
    let points = [Point::Empty, Point::Stone(Left), Point::Stone(Right), Point::Off];
    assert_eq!(points.map(Point::letter), ['.', 'b', 'r', '#']);
    let board = Board::from_stones(1, 5, [(Left, 0, 1), (Left, 0, 2)])?;
    assert_eq!(board.to_string(), ".bb..");
    assert_eq!(Board::empty(1, 5)?.play(Left, 0, 1)?.play(Left, 0, 2)?, board);
    assert_eq!(Board::from_fn(1, 5, |row, column| board.at(row, column))?, board);
    assert_eq!([(0, 0), (0, 1), (1, 0)].map(|(y, x)| board.at(y, x).letter()), ['.', 'b', '#']);
    assert_eq!(board.legal_moves(Right).collect::<Vec<_>>(), [(0, 3), (0, 4)]);
    assert_eq!((board.playable_points(), board.parts()), (3, vec![board]));
    assert_eq!("..#..".parse::<Board>()?.parts(), ["..###".parse::<Board>()?, "###..".parse()?]);

    assert_eq!(Board::empty(0, 5), Err(BoardError::Size(0, 5)));
    assert_eq!(board.play(Right, 0, 1), Err(BoardError::NotEmpty(0, 1)));
    assert_eq!(board.play(Right, 0, 0), Err(BoardError::NoLiberty(0, 0)));
    Ok(())
}

#[test]
fn solving_nogo() -> Passed {
    let board: Board = ".bb..".parse()?;
    let sum = NogoSum::new(vec![board], vec![value("+-2")]).ok_or("loopy")?;
    assert_eq!((sum.boards(), sum.values()), (&[board][..], &[value("+-2")][..]));
    assert_eq!((sum.to_string(), ".bb.. + +-2".parse()?), (".bb.. + +-2".to_owned(), sum.clone()));
    assert_eq!(NogoSum::new(Vec::new(), vec![value("on")]), None);

    let mut solver = NogoSolver::new().with_memory(64 << 20).with_progress(|_| ());
    assert_eq!([solver.value(board)?, solver.value(&[board; 2][..])?], ["{1|0}", "1"].map(value));
    assert_eq!(NogoSum::from(&board), NogoSum::from(board));
    assert_eq!(solver.outcome(NogoSum::default())?, Outcome::P);
    assert_eq!(solver.outcome(Board::empty(3, 3)?)?, Outcome::N);
    assert!(solver.memory_used() > 0);

    let stone = NogoMove::Stone(Placement { board: 0, row: 0, column: 3 });
    assert_eq!(solver.winning_move(board, Right)?, Some(stone));
    assert_eq!(solver.winning_move(Board::empty(1, 1)?, Left)?, None);
    let report = solver.report(&sum, Lift::Group)?;
    assert_eq!(report.winning_moves(Right), [NogoMove::InValue { value: 0, to: value("-2") }]);
    assert_eq!((report.stored, report.error_limit), (false, None));

    let starved = NogoSolver::default().with_budget(1).value(Board::empty(5, 5)?);
    assert!(matches!(starved, Err(Error::Limit(Limit::Work(_)))));
    Ok(())
}

#[test]
fn texts_and_serde() -> Passed {
    #[track_caller]
    fn assert_texts<T>(items: &[T], texts: &[&str])
    where
        T: Debug + Display + PartialEq + Serialize + DeserializeOwned,
    {
        assert_eq!(items.iter().map(T::to_string).collect::<Vec<_>>(), texts);
        assert_eq!(json!(items), json!(texts));
        assert_eq!(serde_json::from_value::<Vec<T>>(json!(texts)).unwrap(), items);
    }
    use Relation::{Confused, Equal, Greater, Less};
    assert_texts(&Player::BOTH, &["left", "right"]);
    assert_texts(&[Left.into(), Right.into(), Winner::Draw], &["left", "right", "draw"]);
    assert_texts(&[Outcome::L, Outcome::R, Outcome::N, Outcome::P], &["L", "R", "N", "P"]);
    assert_texts(&[Less, Equal, Greater, Confused], &["<", "=", ">", "||"]);
    assert_texts(&[value("{0|*}"), value("R2.66")], &["^", "1 & 0"]);
    assert_texts(&[Region::new(2, 66)?], &["R2.66"]);
    assert_texts(&["X.|.O".parse::<Board>()?], &["b./.r"]);

    let forms = [StopperForm::Canonical, StopperForm::None];
    assert_eq!(json!(forms), json!(["canonical", "none"]));
    assert_eq!(serde_json::from_value::<[StopperForm; 2]>(json!(forms))?, forms);
    assert_eq!(json!((side("on"), side("on").key2())), json!(["on", "L".repeat(22)]));
    assert!(Left < Right && [Outcome::L, Outcome::R, Outcome::N, Outcome::P].is_sorted());
    assert_eq!((Style::default(), Lift::default()), (Style::Ascii, Lift::Group));

    let cells = [Cell::Integer(7), Cell::Real(0.5), Cell::Text("1/2".to_owned())];
    assert_eq!(["7", "0.5", "1/2"].map(Cell::from_word), cells);
    assert_eq!([Cell::from(7), Cell::from(0.5), Cell::from("1/2")], cells);
    Ok(())
}

#[test]
fn options_and_files() -> Passed {
    assert_ne!(Options::default().with("six_position_sides")?, Options::default());
    let Err(BuildError::Unknown { name, optional }) = Options::default().with("chess") else {
        panic!("chess is no collection");
    };
    assert!(name == "chess" && optional.contains(&"six_position_sides"));

    let folder = tempfile::tempdir()?;
    let path = folder.path().join("note.txt");
    assert!(matches!(verify(&path), Err(Error::Missing { .. })));
    assert!(matches!(pack(&path, &folder), Err(BuildError::Database(Error::Missing { .. }))));
    save(&path, b"a note")?;
    assert_eq!(std::fs::read(&path)?, b"a note");
    assert!(matches!(save(path.join("inside"), b""), Err(BuildError::Unwritable { .. })));

    let changed = || Error::Changed { path: path.clone() };
    assert!(matches!(changed().into(), SqlError::Database(Error::Changed { .. })));
    assert!(matches!(changed().into(), BuildError::Database(Error::Changed { .. })));
    Ok(())
}

/// A build is slow, so all that needs a database shares this one.
#[test]
fn a_database() -> Passed {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("onside.sqlite");
    build(&path, Options::default(), |_| ())?;
    let database = Database::open(&path)?;
    looking_up(&database)?;
    serialising_records(&database)?;
    querying(&database)?;
    verifying(&path)
}

fn looking_up(database: &Database) -> Passed {
    let (region, tis) = (Region::new(2, 66)?, value("1 & 0"));
    let (one, zero) = database.sides(region)?;
    assert_eq!((database.value(region)?, database.example(&tis)?), (tis, region));
    assert_eq!((database.side_ids()?[0], database.side_of(one)?), (zero, &side("1")));
    assert_eq!(database.compare_sides(one, zero)?, Relation::Greater);
    let (over, under) = (database.side_id(&side("over"))?, database.side_id(&side("under"))?);
    let (upsum, downsum) = database.add_sides(over, under)?;
    assert_eq!([upsum.get(), downsum.get()], [over.get(), under.get()]);
    assert_eq!((upsum.cmp(&downsum), database.total(downsum)?), (over.cmp(&under), side("under")));

    let games = database.games()?;
    assert_eq!(
        (games.len(), &games[6].0, &games[6].1),
        (1474, &value("{1|0}"), &database.game(&games[6].0)?)
    );
    let pairs = database.pair_census(2)?;
    assert_eq!(pairs.iter().map(|pair| pair.regions).sum::<u64>(), 256);
    assert!(pairs.iter().any(|pair| (pair.onside, pair.offside) == (one, zero)));
    assert!(database.largest_size()? >= 4 && !database.has_six_positions()?);
    assert!(matches!(database.six_position_side(&side("1")), Err(Error::NotCovered(_))));
    assert_eq!(database.with_fixed_names(&value(NO_STOPPER))?, value(NO_STOPPER));

    let report = database.nogo_solver()?.report(".bb..".parse::<Board>()?, Lift::Box)?;
    assert_eq!((report.value, report.stored), (value("{1|0}"), true));
    Ok(())
}

fn serialising_records(database: &Database) -> Passed {
    let zero = database.side_id(&side("0"))?;
    assert_eq!((zero.to_string(), json!(zero)), ("1".to_owned(), json!(1)));
    assert_eq!(serde_json::from_str::<SideId>("1")?, zero);
    let pair = database.pair_census(1)?.into_iter().find(|pair| pair.onside == zero);
    assert_fields(pair, json!({"onside": 1, "offside": 1, "regions": 1}));
    let fields = json!({
        "onside": "1", "offside": "0", "draws": 932, "left_first": "draw", "right_first": "left"
    });
    assert_fields(database.region(Region::new(2, 66)?)?, fields);
    let fields = json!({
        "id": 7, "name": "{1|0}", "braces": "{1|0}", "birthday": 2, "outcome": "N",
        "negative": "{0|-1}", "left_stop": 1.0, "right_stop": 0.0, "mean": 0.5, "temperature": 0.5,
        "atomic_weight": null, "reduced": "{1|0}"
    });
    assert_fields(database.game(&value("{1|0}"))?, fields);
    let two = database.side(database.side_id(&side("2"))?)?;
    let fields = json!({
        "id": two.id, "name": "2", "positions": 3, "example": two.example, "negative": "-2",
        "outcome": "L", "left_stop": 2.0, "right_stop": 2.0, "key2": two.key2, "key3": two.key3,
        "absorbs": [], "census": two.census, "sums": two.sums
    });
    assert_fields(&two, fields);
    let fields = json!({"parts": 2, "sum": "1 + 1", "is_onside": true, "is_offside": true});
    assert_fields(&two.sums.ok_or("no sums")?[0], fields);
    Ok(())
}

fn querying(database: &Database) -> Passed {
    let mut options = SqlOptions::default();
    assert!(options.time_limit.is_some() && options.memory_limit.is_some());
    (options.time_limit, options.memory_limit) = (None, None);
    let sql = "SELECT count(*) AS n, 0.5 AS x, NULL AS z, x'07' AS b FROM regions
        WHERE positions = 2 AND draws > :n";
    let mut rows = database.sql(sql, &[("n", 690.into())], options)?;
    assert_eq!(rows.columns(), ["n", "x", "z", "b"]);
    let row = vec![Cell::Integer(121), Cell::Real(0.5), Cell::Null, Cell::Blob(vec![7])];
    assert_eq!([rows.next().transpose()?, rows.next().transpose()?], [Some(row), None]);

    let query = database.saved_query("Draw_Gap.sql")?;
    assert!(database.saved_queries()?.contains(&query));
    let SavedQuery { name, description, sql, parameters, shortfall, .. } = query;
    assert!(name == "draw-gap" && !description.is_empty() && sql.contains(":n"));
    assert!(parameters.contains(&"n".to_owned()) && shortfall.is_none());
    assert!(database.saved_query("no-stopper-form")?.shortfall.is_some());
    let rows = database.query("draw-gap", &[("n", 690.into())], options)?;
    let column = |name| rows.columns().iter().position(|column| column == name).ok_or(name);
    let (size, count) = (column("positions")?, column("regions_above_n")?);
    let rows: Vec<Vec<Cell>> = rows.collect::<Result<_, _>>()?;
    assert!(rows.iter().any(|row| row[size] == Cell::from(2) && row[count] == Cell::from(121)));

    let run = |sql, options| database.sql(sql, &[], options)?.collect::<Result<Vec<_>, _>>();
    assert!(matches!(run("CREATE TABLE mine (x)", options), Err(SqlError::NotReadOnly)));
    assert!(matches!(run("SELECT :n", options), Err(SqlError::Parameter(_))));
    assert!(matches!(run("SELECT FROM", options), Err(SqlError::Statement(_))));
    let endless = "WITH RECURSIVE t (n) AS (SELECT id FROM games UNION ALL SELECT n FROM t)
        SELECT n FROM t";
    // Rows that are dropped unread give up their lock, or `verifying` could not write.
    assert!(database.sql(endless, &[], options)?.next().transpose()?.is_some());
    let limit = Duration::from_millis(50);
    options.time_limit = Some(limit);
    let timeout = run(&format!("{endless} WHERE n < 0"), options);
    assert!(matches!(timeout, Err(SqlError::Timeout(passed)) if passed == limit));
    Ok(())
}

fn verifying(path: &Path) -> Passed {
    rusqlite::Connection::open(path)?.execute_batch("CREATE TABLE mine (x)")?;
    let mut verification = verify(path)?;
    assert!(matches!(&verification.additions[..], [table] if table.contains("mine")));
    assert_eq!(verification.failures().next(), None);
    let finding = &mut verification.findings[0];
    assert!(finding.passed() && !finding.claim.is_empty());
    finding.faults.push("a fault".to_owned());
    let (finding, text) = (finding.clone(), finding.to_string());
    assert!(!finding.passed() && text.contains(&finding.name) && text.contains("a fault"));
    assert_eq!(verification.failures().collect::<Vec<_>>(), [&finding]);
    Ok(())
}
