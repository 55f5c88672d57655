//! Every reason that the Adversary gives is held to the rules, in random games with random options.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use oddboard::chess::{Square, role_name};
use oddboard::hell::{
    Account, Action, Hell, Mood, Phase, PublicState, Reason, Reprieve, SlideEnd, Spared, Temper,
};
use oddboard::referee::{Tone, Viewer};

use super::oracle::{Oracle, SLIDES, distance, offset, value};
use super::{hells_turn, scene};
use crate::support::random::RandomGame;
use crate::support::setting;

const GAMES: u64 = 400;
const MOST_ACTIONS: usize = 120;

/// One turn of the Adversary, as the oracle sees it.
struct Turn {
    oracle: Oracle,
    from: Square,
    mood: Mood,
}

impl Turn {
    fn is_cautious(&self) -> bool {
        self.oracle.public.options.temper == Temper::Cautious
    }

    fn attacked_men(&self) -> impl Iterator<Item = Square> {
        self.oracle.reach(self.from).filter(|&square| self.oracle.man(square).is_some())
    }

    fn may_take(&self, square: Square) -> bool {
        let is_shunned = self.is_cautious() && self.oracle.is_defended(square);
        self.mood == Mood::Hunt && !self.oracle.is_deadly(square) && !is_shunned
    }

    fn appeal(&self, square: Square) -> (bool, u8, Reverse<i8>) {
        let worth = value(self.oracle.man(square).unwrap());
        (!self.oracle.is_defended(square), worth, Reverse(distance(self.from, square)))
    }

    fn deed_is_true(&self, &Account { to, reason, .. }: &Account) -> bool {
        let Self { oracle, from, mood } = self;
        let open: Vec<_> = oracle.reach(*from).filter(|&it| oracle.is_open(it)).collect();
        let safe: Vec<_> = open.iter().copied().filter(|&it| !oracle.is_deadly(it)).collect();
        let wanders = *mood != Mood::Stay && !self.attacked_men().any(|it| self.may_take(it));
        let (stays, goes) = (wanders && to == *from, wanders && safe.contains(&to));
        match reason {
            Reason::ToldToStay => *mood == Mood::Stay && to == *from,
            Reason::ShutIn => stays && open.is_empty(),
            Reason::NowhereSafe(player) => {
                stays
                    && !open.is_empty()
                    && open.iter().all(|&it| oracle.killer(it) == Some(player))
            }
            Reason::Took { victim, is_undefended } => {
                self.attacked_men().any(|square| square == to)
                    && self.may_take(to)
                    && oracle.man(to) == Some(victim)
                    && is_undefended != oracle.is_defended(to)
            }
            Reason::OnlySafeSquare => goes && safe.len() == 1,
            Reason::DrewLots { safe_squares } => {
                goes && (2..=4).contains(&safe_squares) && safe.len() == safe_squares as usize
            }
            Reason::Slid { face, direction, distance, end } => {
                let (files, ranks) = SLIDES[direction as usize];
                let true_end = match to.try_offset(files, ranks) {
                    _ if oracle.public.stones.has(to) => SlideEnd::Stone,
                    None => SlideEnd::Edge,
                    Some(next) if oracle.is_open(next) => SlideEnd::RolledDistance,
                    Some(_) => SlideEnd::Blocked,
                };
                goes && safe.len() > 4
                    && oracle.has_line(*from, to)
                    && offset(*from, to) == (files * distance as i8, ranks * distance as i8)
                    && (face, end) == (direction as u8 + 1, true_end)
            }
            Reason::Leapt { kind, .. } => {
                goes && safe.len() > 4 && oracle.leap(*from, to) == Some(kind)
            }
        }
    }

    fn reprieve_is_true(&self, Spared { man, square, why }: Spared, to: Square) -> bool {
        let Self { oracle, mood, .. } = self;
        let (is_hunting, was_prey) = (*mood == Mood::Hunt, self.may_take(square));
        let compared = || (self.appeal(square), self.appeal(to));
        oracle.man(square) == Some(man)
            && match why {
                Reprieve::Die => !is_hunting,
                Reprieve::Deadly(player) => is_hunting && oracle.killer(square) == Some(player),
                Reprieve::GuardedKing => {
                    is_hunting && oracle.is_deadly(square) && oracle.killer(square).is_none()
                }
                Reprieve::Caution => is_hunting && self.is_cautious() && oracle.is_defended(square),
                Reprieve::Defended => was_prey && matches!(compared(), ((false, ..), (true, ..))),
                Reprieve::WorthLess => {
                    let (left, taken) = compared();
                    was_prey && left.0 == taken.0 && left.1 < taken.1
                }
                Reprieve::Farther => {
                    let (left, taken) = compared();
                    was_prey && (left.0, left.1) == (taken.0, taken.1) && left.2 < taken.2
                }
                Reprieve::Lot => was_prey && self.appeal(square) == self.appeal(to),
            }
    }

    fn is_true(&self, account: &Account) -> bool {
        let &Account { from, to, ate_stone, .. } = account;
        let passed_over = self.attacked_men().filter(|&square| square != to);
        let words = account.to_string();
        let is_named = |square: Square| words.contains(&square.to_string());
        from == self.from
            && ate_stone == self.oracle.public.stones.has(to)
            && self.deed_is_true(account)
            && passed_over.eq(account.spared.iter().map(|spared| spared.square))
            && account.spared.iter().all(|&spared| self.reprieve_is_true(spared, to))
            && is_named(to)
            && account.spared.iter().all(|spared| is_named(spared.square))
    }
}

fn variant_name(value: impl std::fmt::Debug) -> String {
    format!("{value:?}").chars().take_while(char::is_ascii_alphabetic).collect()
}

/// Checks each outcome that the dice allow, and returns the kinds of reason that were given.
fn check_accounts(public: PublicState, record: impl Fn() -> String) -> Vec<String> {
    let (Phase::Adversary(mood), Some(from)) = (public.phase, public.adversary) else {
        return Vec::new();
    };
    let (turn, mut kinds) = (Turn { oracle: Oracle::of(public), from, mood }, Vec::new());
    for (action, _) in public.chances() {
        let account = public.account_for(action);
        let account = account.unwrap_or_else(|| panic!("no reason for {action}\n{}", record()));
        let is_told_right = account.to == if let Action::Move(mv) = action { mv.to } else { from };
        assert!(is_told_right && turn.is_true(&account), "{account:?}\n{}", record());
        kinds.push(variant_name(account.reason));
        kinds.extend(account.spared.iter().map(|spared| variant_name(spared.why)));
    }
    kinds
}

fn random_games() -> impl Iterator<Item = RandomGame> {
    let first = setting("ODDBOARD_SEED", 0);
    (first..first + GAMES).map(|seed| RandomGame::of("hell", seed))
}

#[test]
fn every_reason_is_true_and_no_attacked_man_goes_without_one() {
    // Random games too seldom leave it with no move at all.
    let shut_in = hells_turn("", "6kK/8/8/8/8/8/**6/A*6").public();
    let mut kinds = BTreeSet::from_iter(check_accounts(shut_in, String::new));
    for game in random_games() {
        let game = game.finish(MOST_ACTIONS);
        for ply in 0..game.plies() {
            let public = game.public::<Hell>(ply);
            kinds.extend(check_accounts(public, || format!("at ply {ply} of {}", game.export())));
            let action = game.action::<Hell>(ply, Viewer::Table);
            if let Some(account) = action.and_then(|action| public.account_for(action)) {
                let told = game.step(ply, Viewer::Table).unwrap().words(Tone::Notable);
                assert!(told.starts_with(&account.to_string()), "{told}");
            }
        }
    }
    let every_kind = "Caution Deadly Defended Die DrewLots Farther GuardedKing Leapt Lot \
        NowhereSafe OnlySafeSquare ShutIn Slid ToldToStay Took WorthLess";
    assert_eq!(Vec::from_iter(kinds).join(" "), every_kind);
}

#[test]
fn the_checklist_is_complete_exactly_when_the_mover_can_kill() {
    let mut kills = 0;
    for game in random_games() {
        let game = game.finish(MOST_ACTIONS);
        for public in (0..game.plies()).map(|ply| game.public::<Hell>(ply)) {
            let Some(square) = public.adversary else { continue };
            let is_shielded = public.options.ambush_barred && !public.has_had_a_turn;
            let can_kill = !is_shielded && Oracle::of(public).killer(square).is_some();
            let checklist = public.kill_checklist();
            assert_eq!(checklist.iter().all(|it| it.is_met), can_kill, "{}", game.export());
            kills += usize::from(can_kill);
        }
    }
    assert!(kills > 0);
}

fn words(tags: &str, board: &str, token: &str) -> String {
    let scene = hells_turn(tags, board);
    scene.public().account_for(scene.judge(token).unwrap()).unwrap().to_string()
}

#[test]
fn one_man_is_named_and_several_go_by_their_squares() {
    assert_eq!(
        words("", "5k2/3r4/8/8/2PA2P1/8/8/NK6", "d4d7"),
        "Took the black rook on d7: undefended. Spared the knight on a1: defended. \
         Spared c4 and g4: worth less."
    );
}

#[test]
fn a_king_is_spared_as_bait_or_for_his_guards() {
    let spared = |tags, board| {
        let public = hells_turn(tags, board).public();
        let Spared { man, why, .. } = public.account_for(public.chances()[0].0).unwrap().spared[0];
        format!("{}: {why}", role_name(man.role))
    };
    assert_eq!(spared("", "R2k2R1/8/8/8/3A4/8/8/1K6"), "king: White could kill it there");
    assert_eq!(spared("", "r2K2r1/8/8/8/3A4/8/8/1k6"), "king: Black could kill it there");
    assert_eq!(spared("", "R2K2r1/8/8/8/3A4/8/8/1k6"), "king: too well guarded");
}

#[test]
fn a_commander_is_not_told_that_a_fallen_player_could_kill() {
    let hell = hells_turn(r#"[Converts "on"]"#, "3r3k/8/8/8/R2A3p/8/8/6K1");
    assert_eq!(hell.refusal("d4h4"), "White could then kill the Adversary");
    assert!(hell.refusal("d4g1").starts_with("the king's army counts as alive"));
}

#[test]
fn the_checklist_says_why_a_pawn_will_not_do() {
    let checklist = scene("", "7k/8/8/8/3A4/2P5/8/1K6").public().kill_checklist();
    let names: Vec<_> = checklist.into_iter().map(|line| line.name).collect();
    assert_eq!(names, ["White attacker, not a pawn", "Black attacker"]);
}
