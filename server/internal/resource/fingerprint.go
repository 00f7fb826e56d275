package resource

import (
	"encoding/base64"
	"encoding/binary"
	"hash/fnv"
	"slices"
	"strings"

	"github.com/gcesim/gcesim/server/internal/api"
)

// emptyFingerprint is Google's fingerprint of no labels or no tags. Some clients have it built in.
const emptyFingerprint = "42WmSpB8rSM="

// Fingerprint hashes content, such as tags, for optimistic locking.
func Fingerprint(parts ...string) string {
	if len(parts) == 0 {
		return emptyFingerprint
	}
	content := make([]byte, 0, 256)
	for _, part := range parts {
		content = append(binary.AppendUvarint(content, uint64(len(part))), part...)
	}
	h := fnv.New64a()
	h.Write(content)
	return formatFingerprint(h.Sum64())
}

// NewFingerprint returns a fingerprint that nothing has had before.
func (c *Ctx) NewFingerprint() string { return formatFingerprint(c.Random()) }

func formatFingerprint(sum uint64) string {
	return base64.URLEncoding.EncodeToString(binary.BigEndian.AppendUint64(make([]byte, 0, 8), sum))
}

var toURLAlphabet = strings.NewReplacer("+", "-", "/", "_", "=", "")

// SameFingerprint compares a client's fingerprint with ours. They are bytes, which a client may send
// back in either base64 alphabet, with or without padding.
func SameFingerprint(sent, current string) bool {
	return toURLAlphabet.Replace(sent) == strings.TrimRight(current, "=")
}

// Touch renews the fingerprints of a resource that has changed. Every verb's stages do so.
// One that is output only guards a part of the resource, and is left to its kind.
func (c *Ctx) Touch(resource any) {
	if field := api.TypeOf(resource).Field("fingerprint"); field != nil && !field.OutputOnly() {
		setField(resource, "fingerprint", c.NewFingerprint())
	}
	if fingerprint := api.FieldOf[string](resource, "labelFingerprint"); fingerprint != nil {
		labels := *api.FieldOf[map[string]string](resource, "labels")
		keys, parts := make([]string, 0, 8), make([]string, 0, 16)
		for key := range labels {
			keys = append(keys, key)
		}
		slices.Sort(keys)
		for _, key := range keys {
			parts = append(parts, key, labels[key])
		}
		*fingerprint = Fingerprint(parts...)
	}
}
