//! What reaches the library from outside the page: files, drops, pastes and other tabs' saves.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::file::FileList;
use gloo::file::futures::read_as_bytes;
use gloo::utils::window;
use oddboard::model::shelf::{MOST_BUNDLE_BYTES, ShelfCommand};
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, DragEvent, Event};
use yew::Callback;
use yew::platform::spawn_local;

type Send = Callback<ShelfCommand>;

pub fn read_files(list: Option<web_sys::FileList>, send: &Send) {
    let Some(files) = list.map(FileList::from).filter(|files| !files.is_empty()) else { return };
    if let Some(huge) = files.iter().find(|file| file.size() > MOST_BUNDLE_BYTES) {
        return send.emit(ShelfCommand::RefuseFile(huge.name()));
    }
    let send = send.clone();
    spawn_local(async move {
        let mut contents = Vec::new();
        for file in files.iter() {
            contents.push((file.name(), read_as_bytes(file).await.ok()));
        }
        send.emit(ShelfCommand::Files(contents));
    });
}

pub fn listen(send: &Send) -> [EventListener; 4] {
    let listen = |name, hear: fn(&Event, &Send)| {
        let (send, options) = (send.clone(), EventListenerOptions::enable_prevent_default());
        EventListener::new_with_options(&window(), name, options, move |event| hear(event, &send))
    };
    [
        listen("storage", |_, send| send.emit(ShelfCommand::Refresh)),
        listen("dragover", |event, _| event.prevent_default()),
        listen("drop", |event, send| {
            event.prevent_default();
            let dropped = event.unchecked_ref::<DragEvent>().data_transfer();
            read_files(dropped.and_then(|dropped| dropped.files()), send);
        }),
        listen("paste", |event, send| {
            let pasted = event.unchecked_ref::<ClipboardEvent>().clipboard_data();
            let text = pasted.and_then(|pasted| pasted.get_data("text").ok());
            if let Some(text) = text.filter(|text| !text.is_empty()) {
                send.emit(ShelfCommand::Pasted(text));
            }
        }),
    ]
}
