//! A record of practice as text: pairs, encoded as in a link. docs/storage.md describes it.

use crate::calculator::Practice;
use crate::text::join;

const FORMAT: &str = "1";

impl Practice {
    /// The record as text.
    pub fn write(&self) -> String {
        form_urlencoded::Serializer::new(String::new())
            .append_pair("format", FORMAT)
            .append_pair("streak", &self.streak.to_string())
            .append_pair("best", &self.best_streak.to_string())
            .append_pair("answers", &self.answers.to_string())
            .append_pair(
                "lost",
                &((self.points_lost * 100.0).round() as u32).to_string(),
            )
            .append_pair("missed", &join(self.missed, " "))
            .append_pair("latest", &self.latest)
            .finish()
    }

    /// A figure that cannot be read starts again from 0.
    pub fn read(text: &str) -> Self {
        let mut practice = Self::default();
        for (name, value) in form_urlencoded::parse(text.as_bytes()) {
            let number = |text: &str| text.parse::<u32>().unwrap_or(0);
            match name.as_ref() {
                "streak" => practice.streak = number(&value),
                "best" => practice.best_streak = number(&value),
                "answers" => practice.answers = number(&value),
                "lost" => practice.points_lost = f64::from(number(&value)) / 100.0,
                "missed" => {
                    for (times, text) in practice.missed.iter_mut().zip(value.split(' ')) {
                        *times = number(text);
                    }
                }
                "latest" => practice.latest = value.into_owned(),
                _ => {}
            }
        }
        practice
    }
}
