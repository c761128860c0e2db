mod network;
mod rig;
mod storage;
mod time;
mod typescript;
