//! Who gets into a server: the host by the host link, and another device by the room's code.

pub(crate) mod api;
mod store;

use std::collections::HashSet;
use std::sync::{Arc, Mutex};

pub use self::api::{HostLink, NewRoomCode};
use self::store::Secret;
use crate::common::{lock, secret};
use crate::db::Db;
use crate::people::People;
use crate::request::Failure;

pub struct Access {
    db: Db,
    people: Arc<People>,
    /// Every request is checked against these two, so they are kept in memory. Both hold hashes.
    host_links: Mutex<HashSet<String>>,
    admitted_devices: Mutex<HashSet<String>>,
    /// Held from a write until memory has it, so that two changes cannot pass each other.
    changing: tokio::sync::Mutex<()>,
}

impl Access {
    pub fn new(db: Db, people: Arc<People>) -> Arc<Self> {
        Arc::new(Self {
            db,
            people,
            host_links: Mutex::default(),
            admitted_devices: Mutex::default(),
            changing: Default::default(),
        })
    }

    /// Until a server has called this, nobody is the host and no device gets in.
    pub async fn load(&self) -> Result<(), Failure> {
        self.host_secret().await?;
        let code = self.secret(Secret::RoomCode).await?;
        let host_links = self.db.read(store::host_links).await?;
        let admitted_devices = self.db.read(store::admitted_devices).await?;
        *lock(&self.host_links) = host_links;
        *lock(&self.admitted_devices) = admitted_devices;
        self.people.change_lobby(|lobby| lobby.room_code = Some(code));
        Ok(())
    }

    /// The last part of the host link.
    pub async fn host_secret(&self) -> Result<String, Failure> {
        self.secret(Secret::HostLink).await
    }

    /// From this the terminal makes the cookie by which another server knows it.
    pub async fn terminal_secret(&self) -> Result<String, Failure> {
        self.secret(Secret::Terminal).await
    }

    /// Each is made the first time that it is asked for.
    async fn secret(&self, which: Secret) -> Result<String, Failure> {
        match self.db.read(move |sql| which.read(sql)).await? {
            Some(secret) => Ok(secret),
            None => Ok(self.db.write(move |sql| which.read_or_make(sql)).await?),
        }
    }

    pub fn is_host_secret(&self, offered: &str) -> bool {
        lock(&self.host_links).contains(&secret::hash(offered))
    }

    /// No earlier link works afterwards. Returns the new one's last part.
    pub async fn replace_host_link(&self) -> Result<String, Failure> {
        let _changing = self.changing.lock().await;
        let fresh = self.db.write(store::replace_host_links).await?;
        *lock(&self.host_links) = HashSet::from([secret::hash(&fresh)]);
        Ok(fresh)
    }

    pub fn room_code(&self) -> Option<String> {
        self.people.lobby().room_code.clone()
    }

    pub async fn replace_room_code(&self, shuts_all_out: bool) -> Result<(), Failure> {
        let _changing = self.changing.lock().await;
        let code = self.db.write(move |sql| store::replace_room_code(sql, shuts_all_out)).await?;
        if shuts_all_out {
            lock(&self.admitted_devices).clear();
        }
        self.people.change_lobby(|lobby| lobby.room_code = Some(code));
        Ok(())
    }

    pub fn is_admitted(&self, device: &str) -> bool {
        lock(&self.admitted_devices).contains(device)
    }

    /// The device needs no code from now on. On a full disk that lasts until the server stops.
    pub async fn admit(&self, device: String) {
        let _changing = self.changing.lock().await;
        lock(&self.admitted_devices).insert(device.clone());
        let stored = self.db.write(move |sql| store::admit(sql, &device)).await;
        stored.unwrap_or_else(|fault| Failure::from(fault).log());
    }
}
