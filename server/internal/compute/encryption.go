package compute

import (
	"cmp"
	"net/http"
	"strconv"
	"strings"

	"github.com/gcesim/gcesim/server/internal/api"
	"github.com/gcesim/gcesim/server/internal/api/gce"
	"github.com/gcesim/gcesim/server/internal/apierr"
)

// key is how something is encrypted. A customer-supplied key is only its Sha256 by the time it gets here.
// A request cannot set that field, so there it proves that the caller has the key.
type key = gce.CustomerEncryptionKey

const (
	kmsKeyPattern = `projects/[^/]+/locations/[^/]+/keyRings/[^/]+/cryptoKeys/[^/]+(/cryptoKeyVersions/\d{1,9})?`
	kmsVersions   = "/cryptoKeyVersions/"
)

func isSupplied(k *key) bool { return k != nil && k.Sha256 != "" }

// holdsKey reports whether the description of a disk has any customer-supplied key in it.
func holdsKey(attached *gce.AttachedDisk) bool {
	params := attached.InitializeParams
	return isSupplied(attached.DiskEncryptionKey) ||
		params != nil && (isSupplied(params.SourceImageEncryptionKey) || isSupplied(params.SourceSnapshotEncryptionKey))
}

// unlock refuses the use of something without the customer-supplied key that protects it.
func unlock(what name, protection, given *key) error {
	refuse := func(reason, code, format string) error {
		return apierr.New(http.StatusBadRequest, reason, code, format, what)
	}
	switch {
	case isSupplied(protection) && !isSupplied(given):
		return refuse("resourceIsEncryptedWithCustomerEncryptionKey", "RESOURCE_IS_ENCRYPTED_WITH_CUSTOMER_ENCRYPTION_KEY",
			"'%s' is protected with a customer supplied encryption key, but none was provided.")
	case isSupplied(protection) && given.Sha256 != protection.Sha256:
		return refuse("customerEncryptionKeyIsIncorrect", "CUSTOMER_ENCRYPTION_KEY_IS_INCORRECT",
			"The encryption key provided for %s does not match the key that it was encrypted with.")
	case !isSupplied(protection) && isSupplied(given):
		return refuse("resourceIsNotEncryptedWithCustomerEncryptionKey", "RESOURCE_IS_NOT_ENCRYPTED_WITH_CUSTOMER_ENCRYPTION_KEY",
			"'%s' is not protected with a customer supplied encryption key, but one was provided.")
	}
	return nil
}

// pinKMSVersion checks the name of a KMS key, and adds the version that encrypts. Every key exists.
func pinKMSVersion(field string, k *key) error {
	if k == nil || k.KmsKeyName == "" {
		return nil
	}
	if !api.Matches(kmsKeyPattern, k.KmsKeyName) {
		return apierr.Invalid(field+".kmsKeyName", k.KmsKeyName, "The name of the Cloud KMS key is malformed.")
	}
	if !strings.Contains(k.KmsKeyName, kmsVersions) {
		k.KmsKeyName += kmsVersions + "1"
	}
	return nil
}

// rotateKMSKey moves to another KMS key, or else to the next version of the same one.
func rotateKMSKey(k *key, to string) error {
	if k == nil || k.KmsKeyName == "" {
		return apierr.InvalidUsage("The resource is not encrypted with a Cloud KMS key.")
	}
	current, version, _ := strings.Cut(k.KmsKeyName, kmsVersions)
	if k.KmsKeyName = cmp.Or(to, current); k.KmsKeyName == current {
		number, _ := strconv.Atoi(version)
		k.KmsKeyName += kmsVersions + strconv.Itoa(number+1)
	}
	return pinKMSVersion("resource", k)
}

// sameKey reports whether two things are encrypted alike, whatever the versions of their KMS keys.
func sameKey(a, b *key) bool {
	identity := func(k *key) string {
		if k == nil {
			return ""
		}
		kmsKey, _, _ := strings.Cut(k.KmsKeyName, kmsVersions)
		return kmsKey + k.Sha256
	}
	return identity(a) == identity(b)
}
