//! All features, put together.

#[cfg(test)]
mod typescript;
