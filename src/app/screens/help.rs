//! What Help says.

use super::document::{Block, Document, Page};
use crate::app::Context;
use crate::i18n::{Explained, Labelled, Text, key_list, say};
use crate::keys::Binding;
use crate::rules::{Action, ModeId, Named, Player, Skill};

pub fn document(context: &Context) -> Document {
    let paragraphs = |texts: &[Text]| {
        texts.iter().flat_map(|it| [Block::Paragraph(it.clone()), Block::Gap]).collect::<Vec<_>>()
    };
    let keys = Action::ALL.iter().map(|&action| {
        let caps = |player| {
            key_list(
                &context
                    .keyboard
                    .caps_of(&context.settings.preferences.keymap, Binding { player, action }),
            )
        };
        Block::Row(action.label(), Player::BOTH.map(caps))
    });
    let page = |tab, blocks: &[&[Block]]| Page { tab, blocks: blocks.concat() };
    let pages = vec![
        page(
            say!(KEYS),
            &[
                &paragraphs(&[say!(HELP_AIM)]),
                &[Block::Players(Player::BOTH.map(Labelled::label))],
                &keys.collect::<Vec<_>>(),
                &[Block::Gap, Block::Paragraph(say!(HELP_SHARED_KEYS))],
            ],
        ),
        page(say!(MODES), &[&terms(ModeId::ALL)]),
        page(
            say!(VERSUS),
            &[&paragraphs(&[say!(HELP_ATTACK), say!(ABOUT_SKILLS)]), &terms(Skill::ALL)],
        ),
        page(
            say!(HELP_TOGETHER),
            &[&[
                Block::Term(say!(EVEN_MATCH), say!(HELP_EVEN_MATCH)),
                Block::Gap,
                Block::Term(say!(COOP), say!(HELP_COOP)),
                Block::Gap,
                Block::Term(say!(PEOPLE), say!(HELP_PEOPLE)),
                Block::Gap,
                Block::Term(say!(HELP_TIME_LIMIT), say!(ABOUT_SUDDEN_DEATH)),
            ]],
        ),
        page(
            say!(HELP_LEARNING),
            &[&[
                Block::Term(say!(REVIEW), say!(HELP_REVIEW)),
                Block::Gap,
                Block::Term(say!(PRACTICE), say!(HELP_PRACTICE)),
                Block::Gap,
                Block::Term(say!(RESTART), say!(HELP_RESTART)),
            ]],
        ),
    ];
    Document::new(say!(HELP), pages)
}

/// Everything that the player has been told about files, in full.
pub fn notices(context: &Context) -> Document {
    let paragraphs: Vec<_> =
        context.notices.all.iter().map(|it| [Block::Paragraph(it.clone())]).collect();
    let blocks = paragraphs.join(&Block::Gap);
    Document::new(say!(NOTICES), vec![Page { tab: say!(NOTICES), blocks }])
}

fn terms<T: Labelled + Explained>(all: &[T]) -> Vec<Block> {
    all.iter().map(|each| Block::Term(each.label(), each.explanation())).collect()
}
