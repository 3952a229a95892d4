//! IndexedDB, as shelves of text under keys. It can be blocked or full, and then every call fails.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::pin::pin;
use std::rc::Rc;
use std::time::Duration;

use futures_util::future::{Either, select};
use gloo_events::EventListener;
use js_sys::{Array, Promise, Uint8Array};
use leptos::prelude::{set_timeout, window};
use wasm_bindgen::prelude::*;
use web_sys::{
    IdbDatabase, IdbObjectStore, IdbOpenDbRequest, IdbRequest, IdbTransaction,
    IdbTransactionMode as Mode,
};

use super::slot::storage_name;
use super::task::{event, sleep};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"])]
    fn persist() -> Result<Promise, JsValue>;
}

/// Long enough to store the largest word list.
const PATIENCE: Duration = Duration::from_secs(20);
/// Safari has been known never to answer at all.
const PATIENCE_TO_OPEN: Duration = Duration::from_secs(5);

/// An open database, and the listeners that close it in time.
struct Connection {
    database: IdbDatabase,
    _listeners: [EventListener; 2],
}

thread_local! {
    static CONNECTION: RefCell<Option<Connection>> = const { RefCell::new(None) };
    static RECENT: RefCell<VecDeque<IdbTransaction>> = const { RefCell::new(VecDeque::new()) };
}

/// The object stores. Their names are a promise: see docs/storage.md.
#[derive(Clone, Copy)]
pub struct Shelf(&'static str);

pub const GAMES: Shelf = Shelf("games");
pub const WORD_LISTS: Shelf = Shelf("word-lists");
/// Games that were deleted, and can still be brought back.
pub const DELETED: Shelf = Shelf("deleted");
const SHELVES: [Shelf; 3] = [GAMES, WORD_LISTS, DELETED];

/// The browser refused.
pub struct Unavailable;

impl From<JsValue> for Unavailable {
    fn from(_: JsValue) -> Self {
        // Safari drops connections in the background, so the next call makes a new one.
        CONNECTION.take();
        Self
    }
}

impl Shelf {
    /// Every key, in order.
    pub async fn keys(self) -> Result<Vec<String>, Unavailable> {
        Ok(texts(self.read(&IdbObjectStore::get_all_keys).await?))
    }

    pub async fn all(self) -> Result<Vec<String>, Unavailable> {
        Ok(texts(self.read(&IdbObjectStore::get_all).await?))
    }

    /// Every key with its text, in order, as they stood at one moment.
    pub async fn entries(self) -> Result<Vec<(String, String)>, Unavailable> {
        let store = self.open(Mode::Readonly).await?;
        let (keys, values) = (store.get_all_keys()?, store.get_all()?);
        event(&values, "success", "error").await?;
        Ok(texts(keys.result()?)
            .into_iter()
            .zip(texts(values.result()?))
            .collect())
    }

    pub async fn get(self, key: &str) -> Result<Option<String>, Unavailable> {
        Ok(text(&self.read(&|store| store.get(&key.into())).await?))
    }

    pub async fn bytes(self, key: &str) -> Result<Option<Vec<u8>>, Unavailable> {
        let value = self.read(&|store| store.get(&key.into())).await?;
        Ok(value.dyn_ref().map(Uint8Array::to_vec))
    }

    /// Stores each value under its key, or with `None` deletes the key. Either all of it happens or none.
    pub async fn write(self, changes: &[(String, Option<JsValue>)]) -> Result<(), Unavailable> {
        let store = self.open(Mode::Readwrite).await?;
        for (key, value) in changes {
            match value {
                Some(value) => store.put_with_key(value, &key.into())?,
                None => store.delete(&key.into())?,
            };
        }
        Ok(event(&store.transaction(), "complete", "abort").await?)
    }

    /// Moves a text to another shelf, under `new_key`. It needs no more room than it had.
    pub async fn move_to(
        self,
        other: Self,
        key: &str,
        new_key: &str,
        text: &str,
    ) -> Result<(), Unavailable> {
        let transaction = begin(&[self, other], Mode::Readwrite).await?;
        let (from, to) = (
            transaction.object_store(self.0)?,
            transaction.object_store(other.0)?,
        );
        from.delete(&key.into())?;
        to.put_with_key(&text.into(), &new_key.into())?;
        Ok(event(&transaction, "complete", "abort").await?)
    }

    /// Reads and replaces a text in one transaction, so that no other tab can write in between.
    /// Gives what was written, which is nothing if `change` declined.
    pub async fn update(
        self,
        key: &str,
        change: Box<dyn FnOnce(Option<String>) -> Option<String>>,
    ) -> Result<Option<String>, Unavailable> {
        let store = self.open(Mode::Readwrite).await?;
        let transaction = store.transaction();
        let request = store.get(&key.into())?;
        let written = Rc::new(RefCell::new(None));

        // The write must start inside the read's own event, or the transaction would end first.
        let key = JsValue::from(key);
        let answered = request.clone();
        let result = written.clone();
        let _writing = EventListener::once(&request, "success", move |_| {
            let new = change(text(&answered.result().unwrap_or_default()));
            if new
                .as_ref()
                .is_some_and(|new| store.put_with_key(&new.into(), &key).is_err())
            {
                let _ = store.transaction().abort();
            }
            result.replace(new);
        });

        event(&transaction, "complete", "abort").await?;
        Ok(written.take())
    }

    async fn read(
        self,
        ask: &dyn Fn(&IdbObjectStore) -> Result<IdbRequest, JsValue>,
    ) -> Result<JsValue, Unavailable> {
        let request = ask(&self.open(Mode::Readonly).await?)?;
        event(&request, "success", "error").await?;
        Ok(request.result()?)
    }

    async fn open(self, mode: Mode) -> Result<IdbObjectStore, JsValue> {
        begin(&[self], mode).await?.object_store(self.0)
    }
}

async fn begin(shelves: &[Shelf], mode: Mode) -> Result<IdbTransaction, JsValue> {
    let names: Array = shelves.iter().map(|shelf| JsValue::from(shelf.0)).collect();
    let begin =
        |database: &IdbDatabase| database.transaction_with_str_sequence_and_mode(&names, mode);

    let kept = CONNECTION.with_borrow(|kept| begin(&kept.as_ref()?.database).ok());
    let transaction = match kept {
        Some(transaction) => transaction,
        None => begin(&connect().await?)?,
    };
    abort_if_stuck(transaction.clone());
    Ok(transaction)
}

/// A transaction that never ends must fail, so that the player is told. Aborting one that has ended does nothing.
fn abort_if_stuck(transaction: IdbTransaction) {
    RECENT.with_borrow_mut(|recent| recent.push_back(transaction));
    let abort_oldest = || {
        if let Some(oldest) = RECENT.with_borrow_mut(VecDeque::pop_front) {
            let _ = oldest.abort();
        }
    };
    set_timeout(abort_oldest, PATIENCE);
}

/// Safari freezes a page that is left, and a transaction frozen with it would lock the next page out.
fn let_go() {
    for transaction in RECENT.with_borrow(Clone::clone) {
        let _ = transaction.abort();
    }
    if let Some(connection) = CONNECTION.take() {
        connection.database.close();
    }
}

async fn connect() -> Result<IdbDatabase, JsValue> {
    let factory = window().indexed_db()?.ok_or(JsValue::NULL)?;
    // With no version named, a database that a later release has upgraded still opens.
    let mut database = opened(factory.open(&storage_name())?).await?;

    if !SHELVES
        .iter()
        .all(|shelf| database.object_store_names().contains(shelf.0))
    {
        database.close();
        database =
            opened(factory.open_with_f64(&storage_name(), database.version() + 1.0)?).await?;
    }

    let outdated = database.clone();
    let listeners = [
        EventListener::new(&database, "versionchange", move |_| outdated.close()),
        EventListener::new(&window(), "pagehide", |_| let_go()),
    ];
    CONNECTION.set(Some(Connection {
        database: database.clone(),
        _listeners: listeners,
    }));
    Ok(database)
}

/// Waits for a database, and gives a new or upgraded one the shelves that it lacks.
async fn opened(request: IdbOpenDbRequest) -> Result<IdbDatabase, JsValue> {
    let opening = request.clone();
    let creating = EventListener::once(&request, "upgradeneeded", move |_| {
        let database: IdbDatabase = opening.result().unwrap_or_default().unchecked_into();
        for shelf in SHELVES {
            // One that is there already is refused, and stays as it is.
            let _ = database.create_object_store(shelf.0);
        }
    });

    let answer = pin!(event(&request, "success", "error"));
    match select(answer, pin!(sleep(PATIENCE_TO_OPEN))).await {
        Either::Left((answer, _)) => answer?,
        Either::Right(_) => {
            // The request cannot be called off. Should it go through, it must not block the next.
            let late = request.clone();
            let close = move |_: &_| late.result().iter().for_each(close_database);
            EventListener::once(&request, "success", close).forget();
            creating.forget();
            return Err(JsValue::NULL);
        }
    }
    Ok(request.result()?.unchecked_into())
}

fn close_database(database: &JsValue) {
    database.unchecked_ref::<IdbDatabase>().close();
}

/// Asks the browser not to clear our storage when it is short of room or the site is not visited.
pub fn ask_to_persist() {
    super::task::spawn(async { _ = super::task::outcome(persist()).await });
}

/// A value that is there but is not text still counts as there, so that nothing overwrites it.
fn text(value: &JsValue) -> Option<String> {
    let as_json = || {
        js_sys::JSON::stringify(value)
            .ok()
            .and_then(|json| json.as_string())
            .unwrap_or_default()
    };
    (!value.is_undefined()).then(|| value.as_string().unwrap_or_else(as_json))
}

fn texts(values: JsValue) -> Vec<String> {
    values
        .unchecked_into::<Array>()
        .iter()
        .filter_map(|value| text(&value))
        .collect()
}
