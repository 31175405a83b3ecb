//! Makes one puzzle of the parts of a text.

use std::collections::BTreeMap;

use super::titles::{MAY_BE_SIZE, NO_KEY, Setting, Title};
use crate::board::{
    Options, SMALLEST_USUAL, Written, check_size, fits, from_zero, is_permutation, is_solution,
};
use crate::error::{Error, Position, Result};
use crate::forms::{Board, Kind, Part, Role, Square, unpacked};
use crate::grammar::HAS_BLOCKED;
use crate::marks::plainest;
use crate::summary::Summary;

/// That of chess squares with no size.
const CHESSBOARD: usize = 8;

#[derive(Default)]
pub struct Draft {
    options: Options,
    setting: Setting,
    /// A grid or a list.
    whole: Option<Written>,
    squares: Vec<(Position, Role, Square)>,
    /// The key that the next squares are under, and its line until one has come.
    heading: Option<(Role, Option<Title>)>,
    has_blocked: bool,
    /// Where a number that could be a size comes before some squares.
    numbered: Option<Position>,
    titles: Vec<Title>,
}

impl Draft {
    pub fn new(options: Options) -> Self {
        let setting = Setting {
            size: options.size,
            may_be_cropped: options.size.is_some(),
            ..Setting::default()
        };
        Self { options, setting, ..Self::default() }
    }

    pub fn take(&mut self, part @ Part { at, label, .. }: Part, kind: Kind) -> Result<()> {
        let title = Title::new(part, matches!(kind, Kind::Comment));
        let is_counted = |number| !label.has_words && number <= self.squares.len() + 1;
        if matches!(kind, Kind::Board(_, Board::Squares(_))) && !label.number.is_none_or(is_counted)
        {
            self.numbered = Some(at);
        }
        self.follow_heading(part, &kind)?;
        // `Solution: 2413` is a list, but `Level: 1234` and `"id": 2413` are not.
        let is_list = |list: &Vec<usize>| match label.has_words {
            true => is_solution(list) && !part.text.starts_with(['"', '\'']),
            false => is_permutation(list),
        };
        let is_beside_squares = self.squares.last().is_some_and(|last| last.0.line == at.line);
        if matches!(kind, Kind::Words) && is_beside_squares && HAS_BLOCKED.is_match(part.text) {
            return at.unclear("these words could say that the squares before them are blocked");
        }
        match (kind, unpacked(part.value).filter(is_list)) {
            (Kind::Break, _) => return Ok(()),
            (Kind::Heading(role), _) => self.heading = Some((role, Some(title))),
            (Kind::Size(size, _), _) => self.take_size(at, size)?,
            (Kind::Number(size), None) if part.is_bare_number() => self.take_size(at, size)?,
            (Kind::Number(_), Some(list)) => self.take_board(at, None, Board::List(list))?,
            (Kind::Board(None, squares @ Board::Squares(_)), _) if !label.has_words => {
                let role = self.heading.as_ref().map(|heading| heading.0);
                if role.is_none() && self.has_blocked {
                    return at.error(NO_KEY);
                }
                self.setting.bare = role.map_or(Some(at), |_| self.setting.bare);
                self.take_board(at, role.or(Some(Role::Queens)), squares)?;
            }
            (Kind::Board(role, board), _)
                if role.is_some() || !label.has_words || !is_value(&board) =>
            {
                self.take_board(at, role, board)?;
            }
            _ => {
                self.titles.push(title);
                return Ok(());
            }
        }
        self.setting.start.get_or_insert(at.line);
        Ok(())
    }

    /// A key holds for the squares below it, up to a break. Over anything else it is a title, unless
    /// it is meant for that line.
    fn follow_heading(&mut self, next: Part, kind: &Kind) -> Result<()> {
        let Some((role, line)) = self.heading.take() else { return Ok(()) };
        let (has_colon, is_blocked) =
            (line.as_ref().is_some_and(Title::is_label), role == Role::Blocked);
        let is_slip = match kind {
            Kind::Board(None, Board::Squares(_)) if !next.label.has_words => {
                self.heading = Some((role, None));
                return Ok(());
            }
            Kind::Break | Kind::Comment => {
                let is_open = line.is_some() || matches!(kind, Kind::Comment);
                self.heading = is_open.then_some((role, line));
                return Ok(());
            }
            Kind::Heading(_) | Kind::Size(..) | Kind::Board(Some(_), _) => return Ok(()),
            Kind::Board(..) => has_colon && is_blocked,
            Kind::Number(_) => line.is_some() && (has_colon || is_blocked),
            Kind::Words => has_colon,
        };
        self.titles.extend(line);
        let refuse =
            || next.at.unclear("a key is above this line, which has no squares such as `a1`");
        if is_slip { refuse() } else { Ok(()) }
    }

    fn take_size(&mut self, at: Position, size: usize) -> Result<()> {
        let known = *self.setting.size.get_or_insert(check_size(size, at)?);
        let other = if self.options.size.is_some() { "--size is" } else { "above it is" };
        if known == size {
            Ok(())
        } else {
            at.error(format!("the size is {size} here, but {other} {known}; give one"))
        }
    }

    fn take_board(&mut self, at: Position, role: Option<Role>, board: Board) -> Result<()> {
        let whole = match (role, board) {
            (Some(role), Board::Squares(squares)) => {
                self.has_blocked |= role == Role::Blocked && !squares.is_empty();
                self.squares.extend(squares.into_iter().map(|square| (at, role, square)));
                return Ok(());
            }
            (_, Board::Pairs(_)) => {
                return at
                    .error("pairs of numbers may count from 0 or from 1; give --form and --base");
            }
            (None, Board::Squares(_)) => return at.error(NO_KEY),
            (Some(Role::Blocked), _) => return at.error("write blocked squares as `a1 b2`"),
            (_, Board::Grid(grid)) => {
                let marks =
                    grid.rows.iter().flat_map(|(_, row)| &row.cells).map(|&it| plainest(it));
                self.setting.marks.extend(marks.filter(|_| self.options.marks.is_none()));
                grid.board(self.options, true)?
            }
            (_, Board::List(list)) if is_permutation(&list) => {
                Written::new(at, list.len(), from_zero(&list).into_iter().enumerate().collect())
            }
            _ => return at.error("a list must hold each column once; correct it, or give --form"),
        };
        let size = whole.size;
        if self.whole.replace(whole).is_some() {
            at.second_board()
        } else {
            self.take_size(at, size)
        }
    }

    pub fn finish(mut self, summary: &mut Summary) -> Result<Written> {
        // With nothing else in a file, this is no tag, but the board of size 1.
        if matches!(&self.titles[..], [only] if only.text == "[0]" || only.text == "[1]")
            && self.setting.start.is_none()
        {
            self.titles.clear();
            self.take_board(Position::START, None, Board::List(vec![0]))?;
            self.setting.start = Some(1);
        }
        self.titles.extend(self.heading.and_then(|it| it.1).filter(|it| !it.is_label()));
        let setting = Setting {
            is_whole: self.whole.is_some(),
            has_squares: !self.squares.is_empty(),
            ..self.setting
        };
        self.titles.iter().try_for_each(|title| title.check(&setting, summary))?;
        if setting.start.is_none() || setting.size.is_none() && !setting.has_squares {
            return Err(Error::NoBoard("draw one with a line such as `.Q.x` for each row".into()));
        }
        if let Some(at) = self.numbered.filter(|_| setting.size.is_none()) {
            return at.unclear(MAY_BE_SIZE);
        }
        let size = setting.size.unwrap_or(CHESSBOARD);
        summary.has_default_size = setting.size.is_none();
        let first_queen = self.squares.iter().find(|it| it.1 == Role::Queens).map(|it| it.0);
        let board = match (self.whole, first_queen) {
            (Some(whole), Some(queen)) => return queen.max(whole.at).second_board(),
            (whole, _) => whole.unwrap_or(Written::new(Position::START, size, Vec::new())),
        };
        let board = with_squares(board, self.squares)?;
        match setting.bare.filter(|_| board.queens.len() > size) {
            Some(at) => at.error(format!("there are more queens than rows, so {NO_KEY}")),
            None => Ok(board),
        }
    }
}

fn with_squares(mut board: Written, squares: Vec<(Position, Role, Square)>) -> Result<Written> {
    let queens = board.queens.iter().map(|&place| (place, Role::Queens));
    let blocked = board.blocked.iter().map(|&place| (place, Role::Blocked));
    let mut roles = BTreeMap::from_iter(queens.chain(blocked));
    for (at, role, square) in squares {
        let place =
            square.on(board.size).or_else(|it| at.error(it + "; correct it, or the size"))?;
        match (roles.insert(place, role), role) {
            (None, Role::Queens) => board.queens.push(place),
            (None, Role::Blocked) => board.blocked.push(place),
            (Some(other), _) if other == role => {}
            _ => return at.error(format!("{square} is both a queen and blocked; remove one")),
        }
    }
    Ok(board)
}

/// Whether a board after a label is rather some other value, as in `name = "x"` or `times = [7, 9, 8]`.
fn is_value(board: &Board) -> bool {
    match board {
        Board::Grid(_) => board.len() == 1,
        Board::List(list) => list.len() < SMALLEST_USUAL || !fits(list),
        Board::Pairs(_) | Board::Squares(_) => false,
    }
}
