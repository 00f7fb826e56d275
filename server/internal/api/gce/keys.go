package gce

import (
	"cmp"
	"crypto/sha256"
	"encoding/base64"
	"errors"
)

// Seal replaces a customer-supplied key with its SHA-256, which is all that Google keeps of one.
// Only Google can unwrap an RSA-wrapped key, so there the wrapped bytes stand in for the key.
func (k *CustomerEncryptionKey) Seal() error {
	raw, wrapped := k.RawKey, k.RsaEncryptedKey
	k.RawKey, k.RsaEncryptedKey = "", ""
	if raw == "" && wrapped == "" {
		return nil
	}
	key, err := base64.StdEncoding.DecodeString(cmp.Or(raw, wrapped))
	//nolint:staticcheck,revive // these texts become part of an API error, which is written in sentences
	switch {
	case raw != "" && wrapped != "" || k.KmsKeyName != "":
		return errors.New("Only one of rawKey, rsaEncryptedKey and kmsKeyName may be specified.")
	case err != nil:
		return errors.New("The encryption key must be encoded in RFC 4648 base64.")
	case raw != "" && len(key) != 32:
		return errors.New("The encryption key must be 256 bits long.")
	}
	sum := sha256.Sum256(key)
	k.Sha256 = base64.StdEncoding.EncodeToString(sum[:])
	return nil
}
