//! What the three programs share.

pub mod arguments;
pub mod csv;
pub mod explain;
pub mod failure;
mod folder;
pub mod json;
pub mod output;
pub mod plain;
pub mod question;
pub mod table_file;
