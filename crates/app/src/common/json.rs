//! Reads JSON requests so that a fault names its key.

use serde::de::DeserializeOwned;

pub fn read<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, String> {
    // Serde would also take a list for the fields in their order.
    if !bytes.trim_ascii_start().starts_with(b"{") {
        return Err("expected a JSON object".to_owned());
    }
    let mut reader = serde_json::Deserializer::from_slice(bytes);
    let value = serde_path_to_error::deserialize(&mut reader).map_err(|error| error.to_string())?;
    reader.end().map_err(|error| error.to_string())?;
    Ok(value)
}
