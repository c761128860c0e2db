mod network;
mod rig;
mod time;
mod typescript;
