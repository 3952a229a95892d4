//! Reads one language's Fluent file.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use fluent_syntax::ast::{self, Expression, InlineExpression, PatternElement, VariantKey};
use fluent_syntax::{parser, unicode::unescape_unicode_to_string};

use crate::pattern::{Pattern, Piece};

pub struct Messages(pub Vec<Message>);

pub struct Message {
    pub key: String,
    /// The names of its figures, in the order that it first uses them.
    pub figures: Vec<String>,
    source: ast::Pattern<String>,
}

impl Messages {
    pub fn read(path: &Path) -> Result<Self, String> {
        let fault = |reason: String| format!("{}: {reason}", path.display());
        let text = fs::read_to_string(path).map_err(|error| fault(error.to_string()))?;
        let resource = parser::parse(text.clone()).map_err(|(_, errors)| {
            let line = text[..errors[0].pos.start].lines().count();
            fault(format!("line {line}: {}", errors[0]))
        })?;

        let mut messages = Vec::new();
        for entry in resource.body {
            if let ast::Entry::Message(ast::Message {
                id,
                value: Some(source),
                ..
            }) = entry
            {
                let mut figures = Vec::new();
                compile(&source, &mut figures)
                    .map_err(|reason| fault(format!("{}: {reason}", id.name)))?;
                messages.push(Message {
                    key: id.name,
                    figures,
                    source,
                });
            }
        }
        Ok(Self(messages))
    }

    /// It must have just the messages of `english`, and no figure that they lack.
    pub fn in_the_order_of(&self, english: &Self) -> Result<Vec<Pattern>, String> {
        let mut by_key = BTreeMap::new();
        for message in &self.0 {
            if by_key.insert(&message.key, message).is_some() {
                return Err(format!("{} is there twice", message.key));
            }
        }

        let mut patterns = Vec::new();
        for Message { key, figures, .. } in &english.0 {
            let own = by_key.remove(key).ok_or(format!("{key} is missing"))?;
            if let Some(name) = own.figures.iter().find(|name| !figures.contains(name)) {
                return Err(format!("{key} has no figure called ${name}"));
            }
            patterns.push(compile(&own.source, &mut figures.clone())?);
        }

        match by_key.keys().next() {
            Some(key) => Err(format!("{key} is not a message of en.ftl")),
            None => Ok(patterns),
        }
    }
}

/// A figure goes by its place in `figures`, to which a new name is added.
fn compile(source: &ast::Pattern<String>, figures: &mut Vec<String>) -> Result<Pattern, String> {
    let mut pattern = Vec::new();
    for element in &source.elements {
        let piece = match element {
            PatternElement::TextElement { value } => Piece::Text(value.clone()),
            PatternElement::Placeable { expression } => placeable(expression, figures)?,
        };
        match (pattern.last_mut(), piece) {
            (Some(Piece::Text(text)), Piece::Text(more)) => *text += &more,
            (_, piece) => pattern.push(piece),
        }
    }
    Ok(pattern)
}

fn placeable(expression: &Expression<String>, figures: &mut Vec<String>) -> Result<Piece, String> {
    match expression {
        Expression::Inline(InlineExpression::StringLiteral { value }) => {
            Ok(Piece::Text(unescape_unicode_to_string(value).into_owned()))
        }
        Expression::Inline(InlineExpression::FunctionReference { id, arguments })
            if id.name == "NUMBER" && arguments.named.is_empty() =>
        {
            let number = arguments
                .positional
                .first()
                .ok_or("NUMBER needs a figure")?;
            Ok(Piece::Number(place_of(number, figures)?))
        }
        Expression::Inline(figure) => Ok(Piece::Figure(place_of(figure, figures)?)),
        Expression::Select { selector, variants } => {
            let figure = place_of(selector, figures)?;
            let mut variants = Vec::from_iter(variants);
            variants.sort_by_key(|variant| variant.default);

            let mut choices = Vec::new();
            for variant in variants {
                let (VariantKey::Identifier { name: key }
                | VariantKey::NumberLiteral { value: key }) = &variant.key;
                choices.push((key.clone(), compile(&variant.value, figures)?));
            }
            Ok(Piece::Choice(figure, choices))
        }
    }
}

fn place_of(figure: &InlineExpression<String>, figures: &mut Vec<String>) -> Result<usize, String> {
    let InlineExpression::VariableReference { id } = figure else {
        return Err("only text, $figures, NUMBER and choices can be used".to_owned());
    };
    Ok(figures
        .iter()
        .position(|name| *name == id.name)
        .unwrap_or_else(|| {
            figures.push(id.name.clone());
            figures.len() - 1
        }))
}
