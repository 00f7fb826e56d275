package console

import (
	"fmt"
	"strconv"
	"strings"
	"time"
	"unicode"
)

// spellings has the words that are not written in lower case.
var spellings = map[string]string{
	"api": "API", "cdn": "CDN", "cidr": "CIDR", "cpu": "CPU", "cpus": "CPUs", "dns": "DNS", "gb": "(GB)", "gke": "GKE", "grpc": "gRPC",
	"http": "HTTP", "https": "HTTPS", "id": "ID", "iops": "IOPS", "ip": "IP", "ipv4": "IPv4", "ipv6": "IPv6", "mb": "(MB)", "mtu": "MTU",
	"nat": "NAT", "sec": "(s)", "ssl": "SSL", "tcp": "TCP", "url": "URL", "urls": "URLs", "vm": "VM", "vmware": "VMware", "vpn": "VPN",
}

// phrase turns a name such as targetHttpProxies or CREATE_CLUSTER into words.
func phrase(name string) string {
	var spaced strings.Builder
	letters := []rune(name)
	for i, letter := range letters {
		endsWord := i > 0 && (!unicode.IsUpper(letters[i-1]) || i+1 < len(letters) && unicode.IsLower(letters[i+1]))
		if letter == '_' || unicode.IsUpper(letter) && endsWord {
			spaced.WriteByte(' ')
		}
		if letter != '_' {
			spaced.WriteRune(unicode.ToLower(letter))
		}
	}
	words := strings.Fields(spaced.String())
	for i, word := range words {
		if spelling, special := spellings[word]; special {
			words[i] = spelling
		}
	}
	return strings.Join(words, " ")
}

// title is a phrase that begins a line.
func title(name string) string {
	words := phrase(name)
	if words == "" || strings.HasPrefix(words, spellings["grpc"]) {
		return words
	}
	return strings.ToUpper(words[:1]) + words[1:]
}

// singular returns what one of a collection is called.
func singular(collection string) string {
	if stem, found := strings.CutSuffix(collection, "ies"); found {
		return stem + "y"
	}
	if strings.HasSuffix(collection, "sses") {
		return strings.TrimSuffix(collection, "es")
	}
	return strings.TrimSuffix(collection, "s")
}

// number writes a count with commas.
func number(count int) string {
	if count < 1000 {
		return strconv.Itoa(count)
	}
	return fmt.Sprintf("%s,%03d", number(count/1000), count%1000)
}

// counted writes a count of a collection's things, such as "1 instance".
func counted(count int, collection string) string {
	if count == 1 {
		collection = singular(collection)
	}
	return number(count) + " " + phrase(collection)
}

// Times are in UTC throughout, as the control API has them.
func clockTime(t time.Time) string { return t.UTC().Format(time.DateTime) }

// span writes a duration to about three digits.
func span(d time.Duration) string {
	switch {
	case d == 0:
		return "0 s"
	case d < time.Millisecond:
		return fmt.Sprintf("%d µs", d.Microseconds())
	case d.Round(time.Millisecond) < time.Second: // or it would be written as 1e+03
		return fmt.Sprintf("%.3g ms", d.Seconds()*1000)
	case d < time.Minute:
		return fmt.Sprintf("%.3g s", d.Seconds())
	case d < time.Hour:
		return fmt.Sprintf("%d min %d s", d/time.Minute, d%time.Minute/time.Second)
	}
	return fmt.Sprintf("%d h %d min", d/time.Hour, d%time.Hour/time.Minute)
}
