//! Certificates as cross-checks use them: true ones, and true proofs under false claims.

use std::io::{Read, Write};

use flate2::{Compression, read::GzDecoder, write::GzEncoder};
use lastmove_core::CertifyError;
use serde_json::Value;

use super::Fault;
use crate::proofs::Proof;

/// The certificate of a result, which the checker must verify as that result. `solve` finds the result.
pub fn verified(proof: &Proof, solve: impl FnOnce() -> String) -> Result<Vec<u8>, Fault> {
    let mut file = Vec::new();
    let what = match (proof.write)(&mut file).map(|()| lastmove_verify::check(&file[..])) {
        Ok(Ok(verified)) if (proof.fits)(verified.claim()) => return Ok(file),
        Ok(Ok(verified)) => format!("the certificate proves something else: {verified}"),
        Ok(Err(why)) => format!("the certificate is rejected: {why}"),
        Err(CertifyError::Unknown(why)) => return Err(why.into()),
        Err(why) => format!("there is no certificate: {why}"),
    };
    Err(Fault::new(what, format!("{} --certificate case.cert && lastmove check case.cert", solve())))
}

/// A verified certificate, with these fields of its claim changed.
pub fn restated(file: &[u8], fields: impl IntoIterator<Item = (&'static str, Value)>) -> Vec<u8> {
    let mut unpacked = Vec::new();
    GzDecoder::new(file).read_to_end(&mut unpacked).expect("the checker has read it");
    let parts: Vec<_> = unpacked.splitn(3, |&byte| byte == b'\n').collect();
    let mut claim: Value = serde_json::from_slice(parts[1]).expect("the checker has read it");
    fields.into_iter().for_each(|(field, value)| claim[field] = value);
    let mut packer = GzEncoder::new(Vec::new(), Compression::none());
    let written = packer.write_all(&[parts[0], claim.to_string().as_bytes(), parts[2]].join(&b'\n'));
    written.and_then(|()| packer.finish()).expect("it writes to memory")
}
