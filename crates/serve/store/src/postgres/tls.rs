//! TLS, as libpq's `sslmode`, `sslrootcert`, `sslcert` and `sslkey` ask for it.

use crate::Error;
use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::client::{verify_server_cert_signed_by_trust_anchor, verify_server_name};
use rustls::crypto::{self, WebPkiSupportedAlgorithms};
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer, ServerName, UnixTime};
use rustls::server::ParsedCertificate;
use rustls::{
    CertificateError, ClientConfig, DigitallySignedStruct, RootCertStore, SignatureScheme,
};
use std::fmt::Display;
use std::sync::Arc;
use tokio_postgres::config::SslMode;
use tokio_postgres_rustls::MakeRustlsConnect;

/// The parameters of an address that the client library leaves to us.
#[derive(Default)]
pub(super) struct Wishes {
    mode: Option<String>,
    roots: Option<String>,
    certificate: Option<String>,
    key: Option<String>,
}

/// How much of the server's certificate is checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Check {
    Nothing,
    Issuer,
    IssuerAndName,
}

impl Wishes {
    /// Where a parameter's value goes, if it is one of ours.
    pub(super) fn slot(&mut self, parameter: &str) -> Option<&mut Option<String>> {
        match parameter {
            "sslmode" => Some(&mut self.mode),
            "sslrootcert" => Some(&mut self.roots),
            "sslcert" => Some(&mut self.certificate),
            "sslkey" => Some(&mut self.key),
            _ => None,
        }
    }

    pub(super) fn connector(&self) -> Result<(SslMode, MakeRustlsConnect), Error> {
        let (mode, check) = self.strictness()?;
        #[expect(
            deprecated,
            reason = "it lacks only post-quantum keys, and builds far sooner than aws-lc"
        )]
        let provider = Arc::new(crypto::ring::default_provider());
        let trusted = match self.roots.as_deref() {
            _ if check == Check::Nothing => Vec::new(),
            None | Some("system") => rustls_native_certs::load_native_certs().certs,
            Some(path) => certificates(path).map_err(at("sslrootcert"))?,
        };
        let mut roots = RootCertStore::empty();
        roots.add_parsable_certificates(trusted.iter().cloned());
        let algorithms = provider.signature_verification_algorithms;
        let builder = ClientConfig::builder_with_provider(provider)
            .with_safe_default_protocol_versions()
            .map_err(at("TLS"))?
            .dangerous()
            .with_custom_certificate_verifier(Arc::new(Verifier {
                check,
                trusted,
                roots,
                algorithms,
            }));
        let mut config = match (&self.certificate, &self.key) {
            (None, None) => builder.with_no_client_auth(),
            (Some(certificate), Some(key)) => {
                let chain = certificates(certificate).map_err(at("sslcert"))?;
                let key = PrivateKeyDer::from_pem_file(key).map_err(at("sslkey"))?;
                builder.with_client_auth_cert(chain, key).map_err(at("sslkey"))?
            }
            _ => return Err(Error::Failed("sslcert and sslkey go together".to_owned())),
        };
        config.alpn_protocols = vec![b"postgresql".to_vec()];
        Ok((mode, MakeRustlsConnect::new(config)))
    }

    /// Naming an authority has the certificate checked, so that it is never named in vain.
    fn strictness(&self) -> Result<(SslMode, Check), Error> {
        Ok(match (self.mode.as_deref(), self.roots.as_deref()) {
            (Some("disable"), _) => (SslMode::Disable, Check::Nothing),
            (None | Some("allow" | "prefer"), None) => (SslMode::Prefer, Check::Nothing),
            (Some("require"), None) => (SslMode::Require, Check::Nothing),
            // A public authority will vouch for anybody's own name, so then the name must be checked.
            (Some("verify-full"), _)
            | (None | Some("allow" | "prefer" | "require" | "verify-ca"), None | Some("system")) => {
                (SslMode::Require, Check::IssuerAndName)
            }
            (None | Some("allow" | "prefer" | "require" | "verify-ca"), Some(_)) => {
                (SslMode::Require, Check::Issuer)
            }
            _ => {
                return Err(at("sslmode")(
                    "give disable, prefer, require, verify-ca or verify-full",
                ));
            }
        })
    }
}

/// What to do about a connection that failed over the server's certificate.
pub(super) fn remedy(cause: &(dyn std::error::Error + 'static)) -> Option<&'static str> {
    use CertificateError::*;
    let inner = cause.downcast_ref::<std::io::Error>()?.get_ref()?;
    let rustls::Error::InvalidCertificate(fault) = inner.downcast_ref()? else { return None };
    Some(match fault {
        NotValidForName | NotValidForNameContext { .. } => {
            "connect by a name among the certificate's subject alternative names, or have it \
             issued again with this one"
        }
        Expired | ExpiredContext { .. } | NotValidYet | NotValidYetContext { .. } => {
            "renew the database's certificate, or set this machine's clock right"
        }
        _ => {
            "set sslrootcert or PGSSLROOTCERT to the PEM file of the authority that signed the \
             database's certificate, which must be X.509 version 3"
        }
    })
}

fn at<Cause: Display>(place: &str) -> impl Fn(Cause) -> Error {
    move |cause| Error::Failed(format!("{place}: {cause}"))
}

fn certificates(path: &str) -> Result<Vec<CertificateDer<'static>>, String> {
    let found: Result<Vec<_>, _> = CertificateDer::pem_file_iter(path).and_then(Iterator::collect);
    match found {
        Ok(found) if found.is_empty() => Err(format!("{path} holds no certificate in PEM form")),
        found => found.map_err(|cause| format!("{path} cannot be read: {cause}")),
    }
}

#[derive(Debug)]
struct Verifier {
    check: Check,
    trusted: Vec<CertificateDer<'static>>,
    roots: RootCertStore,
    algorithms: WebPkiSupportedAlgorithms,
}

impl Verifier {
    /// rustls cannot read X.509 version 1, which must not keep out those who asked for no check.
    fn waives(&self, certificate: &CertificateDer<'_>) -> bool {
        self.check == Check::Nothing && ParsedCertificate::try_from(certificate).is_err()
    }
}

impl ServerCertVerifier for Verifier {
    fn verify_server_cert(
        &self,
        certificate: &CertificateDer<'_>,
        intermediates: &[CertificateDer<'_>],
        name: &ServerName<'_>,
        _: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, rustls::Error> {
        if self.check == Check::Nothing {
            return Ok(ServerCertVerified::assertion());
        }
        let parsed = ParsedCertificate::try_from(certificate)?;
        // A self-signed certificate is its own authority, which rustls would not allow.
        if !self.trusted.iter().any(|trusted| trusted == certificate) {
            let (roots, algorithms) = (&self.roots, self.algorithms.all);
            verify_server_cert_signed_by_trust_anchor(
                &parsed,
                roots,
                intermediates,
                now,
                algorithms,
            )?;
        }
        if self.check == Check::IssuerAndName {
            verify_server_name(&parsed, name)?;
        }
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        if self.waives(certificate) {
            return Ok(HandshakeSignatureValid::assertion());
        }
        crypto::verify_tls12_signature(message, certificate, signature, &self.algorithms)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        if self.waives(certificate) {
            return Ok(HandshakeSignatureValid::assertion());
        }
        crypto::verify_tls13_signature(message, certificate, signature, &self.algorithms)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.algorithms.supported_schemes()
    }
}
