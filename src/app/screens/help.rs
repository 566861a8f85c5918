//! What Help says.

use super::document::{Block, Document, Page};
use super::play::{Play, ResultChoice};
use crate::app::Context;
use crate::i18n::{Explained, Labelled, about_mode, button_list, key_list, minutes, say};
use crate::keys::{Binding, Key};
use crate::pads::PadBindings;
use crate::replay::PersonRef;
use crate::rules::{Action, ModeId, Named, Player, Skill};
use crate::text::Name;

pub fn document(context: &Context) -> Document {
    let mut pages = vec![
        Page { tab: say!(KEYS), blocks: keys(context) },
        Page { tab: say!(MODES), blocks: modes(context) },
        Page { tab: say!(VERSUS), blocks: versus() },
        Page { tab: say!(HELP_TOGETHER), blocks: together() },
        Page { tab: say!(HELP_AFTERWARDS), blocks: after_a_round() },
    ];
    if let Some(pad) = context.pads().latest() {
        let place = if context.pads().last_used().is_some() { 0 } else { 1 };
        pages.insert(place, Page { tab: say!(PAD), blocks: buttons(context.bindings_of(pad)) });
    }
    Document::new(say!(HELP), pages)
}

/// Everything that the player has been told about files, in full.
pub fn notices(context: &Context) -> Document {
    let blocks = spaced(context.notices.all.iter().cloned().map(Block::Paragraph));
    Document::new(say!(NOTICES), vec![Page { tab: say!(NOTICES), blocks }])
}

fn keys(context: &Context) -> Vec<Block> {
    let keymap = &context.settings.preferences.keymap;
    let mut blocks = vec![
        Block::Paragraph(say!(HELP_AIM)),
        Block::Gap,
        Block::Players(Player::BOTH.map(Labelled::label)),
    ];
    for &action in Action::ALL {
        let caps = |player| key_list(&context.keyboard.caps_of(keymap, Binding { player, action }));
        blocks.push(Block::Row(action.label(), Player::BOTH.map(caps)));
    }
    blocks.push(Block::Gap);
    blocks.push(Block::Paragraph(say!(HELP_SHARED_KEYS, Key::Char(Play::RESTART).label())));
    blocks
}

fn buttons(bindings: &PadBindings) -> Vec<Block> {
    let mut blocks = vec![Block::Paragraph(say!(HELP_PAD)), Block::Gap];
    for &action in Action::ALL.iter().filter(|&&action| !bindings.buttons(action).is_empty()) {
        blocks.push(Block::Row(action.label(), [button_list(bindings.buttons(action)), "".into()]));
    }
    blocks.push(Block::Gap);
    blocks.push(Block::Paragraph(say!(ABOUT_BUTTONS)));
    blocks
}

fn modes(context: &Context) -> Vec<Block> {
    let all = context.settings.setup.modes.all();
    let mut blocks: Vec<_> = all.map(|mode| Block::Term(mode.label(), about_mode(mode))).collect();
    blocks.push(Block::Gap);
    blocks.push(Block::Paragraph(say!(HELP_HOUSE_RULES)));
    blocks
}

fn versus() -> Vec<Block> {
    let mut paragraphs = vec![say!(HELP_ATTACK)];
    if let Some(sudden_death) = ModeId::default().spec().sudden_death() {
        paragraphs.push(say!(HELP_SUDDEN_DEATH, minutes(sudden_death.start())));
    }
    paragraphs.push(say!(ABOUT_SKILLS));
    let mut blocks = spaced(paragraphs.into_iter().map(Block::Paragraph));
    blocks.push(Block::Gap);
    blocks.extend(Skill::ALL.iter().map(|skill| Block::Term(skill.label(), skill.explanation())));
    blocks
}

fn together() -> Vec<Block> {
    let mut terms = vec![Block::Term(say!(EVEN_MATCH), say!(HELP_EVEN_MATCH))];
    if let Some(flood) = ModeId::FIRST_TOGETHER.spec().flood() {
        terms.push(Block::Term(say!(COOP), say!(HELP_COOP, flood.waves, flood.rescue_lines)));
    }
    terms.push(Block::Term(say!(CUP), say!(HELP_CUP)));
    terms.push(Block::Term(say!(TWO_MACHINES), say!(HELP_TWO_MACHINES)));
    terms.push(Block::Term(say!(PEOPLE), say!(HELP_PEOPLE)));
    spaced(terms.into_iter())
}

fn after_a_round() -> Vec<Block> {
    let next_person = ResultChoice::NextPerson(Player::One, PersonRef::of_name(Name::default()));
    let keys = [
        (ResultChoice::GoOn, say!(HELP_GO_ON)),
        (ResultChoice::Review, say!(HELP_REVIEW)),
        (ResultChoice::Replay, say!(HELP_REPLAY)),
        (ResultChoice::Stats, say!(HELP_STATS)),
        (ResultChoice::EnterNames, say!(HELP_NAMES)),
        (ResultChoice::EvenMatch, say!(HELP_OFFER)),
        (next_person, say!(HELP_NEXT_PERSON)),
        (ResultChoice::SwapSides, say!(HELP_SWAP_SIDES)),
        (ResultChoice::Setup, say!(HELP_SETUP)),
        (ResultChoice::More, say!(HELP_MORE)),
        (ResultChoice::Title, say!(HELP_TITLE)),
    ];
    let mut blocks = keys.map(|(choice, help)| Block::Term(choice.key().label(), help)).to_vec();
    blocks.push(Block::Gap);
    blocks.push(Block::Term(say!(PRACTICE), say!(HELP_PRACTICE)));
    blocks
}

/// With a gap between each two.
fn spaced(blocks: impl Iterator<Item = Block>) -> Vec<Block> {
    blocks.flat_map(|block| [Block::Gap, block]).skip(1).collect()
}
