//! What Help says.

use super::context::Context;
use super::document::{Block, Document, Page};
use crate::i18n::{Explained, Labelled, Text, key_list, say};
use crate::keys::Binding;
use crate::rules::{Action, Mode, Named, Player, Skill};

pub fn document(context: &Context) -> Document {
    let paragraphs = |texts: &[Text]| {
        texts.iter().flat_map(|it| [Block::Paragraph(it.clone()), Block::Gap]).collect::<Vec<_>>()
    };
    let keys = Action::ALL.iter().map(|&action| {
        let caps =
            |player| key_list(&context.caps(&context.settings.keymap, Binding { player, action }));
        Block::Row(action.label(), Player::BOTH.map(caps))
    });
    let page = |tab, blocks: &[&[Block]]| Page { tab, blocks: blocks.concat() };
    let pages = vec![
        page(
            say!(Keys),
            &[
                &paragraphs(&[say!(HelpAim)]),
                &[Block::Players(Player::BOTH.map(Labelled::label))],
                &keys.collect::<Vec<_>>(),
                &[Block::Gap, Block::Paragraph(say!(HelpSharedKeys))],
            ],
        ),
        page(say!(Modes), &[&terms(Mode::ALL)]),
        page(
            say!(Versus),
            &[&paragraphs(&[say!(HelpAttack), say!(AboutSkills)]), &terms(Skill::ALL)],
        ),
        page(
            say!(HelpTogether),
            &[&[
                Block::Term(say!(EvenMatch), say!(HelpEvenMatch)),
                Block::Gap,
                Block::Term(say!(Coop), say!(HelpCoop)),
                Block::Gap,
                Block::Term(say!(People), say!(HelpPeople)),
                Block::Gap,
                Block::Term(say!(HelpTimeLimit), say!(AboutSuddenDeath)),
            ]],
        ),
        page(
            say!(HelpLearning),
            &[&[
                Block::Term(say!(Review), say!(HelpReview)),
                Block::Gap,
                Block::Term(say!(Practice), say!(HelpPractice)),
                Block::Gap,
                Block::Term(say!(Restart), say!(HelpRestart)),
            ]],
        ),
    ];
    Document::new(say!(Help), pages)
}

/// Everything that the player has been told about files, in full.
pub fn notices(context: &Context) -> Document {
    let blocks = context
        .notices
        .iter()
        .flat_map(|it| [Block::Gap, Block::Paragraph(it.clone())])
        .skip(1)
        .collect();
    Document::new(say!(Notices), vec![Page { tab: say!(Notices), blocks }])
}

fn terms<T: Labelled + Explained>(all: &[T]) -> Vec<Block> {
    all.iter().map(|each| Block::Term(each.label(), each.explanation())).collect()
}
