mod network;
mod openapi;
mod rig;
mod storage;
mod time;
mod typescript;
