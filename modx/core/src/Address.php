<?php

declare(strict_types=1);

namespace Qifu;

/** An http or https address, read strictly: the host that is checked is the host that is called. */
final class Address
{
    private const FORM = '~^(https?)://([a-z0-9._-]+|\[[0-9a-f:]+\])(?::(\d{1,5}))?([/?][^#]*)?(?:#.*)?$~iD';

    public string $scheme;
    public string $host;
    public int $port;
    /** The path and query, fit for a request line. */
    public string $target;

    public static function parse(string $url): ?self
    {
        if (!preg_match(self::FORM, $url, $parts, PREG_UNMATCHED_AS_NULL)) {
            return null;
        }
        $address = new self();
        $address->scheme = strtolower($parts[1]);
        $address->host = strtolower($parts[2]);
        $address->port = (int) ($parts[3] ?? $address->usualPort());
        $target = preg_replace_callback('/[^!-~]/', fn (array $byte) => rawurlencode($byte[0]), $parts[4] ?? '');
        $address->target = strpos($target, '/') === 0 ? $target : "/$target";
        return $address;
    }

    public function authority(): string
    {
        return $this->port === $this->usualPort() ? $this->host : "$this->host:$this->port";
    }

    public function origin(): string
    {
        return "$this->scheme://" . $this->authority();
    }

    /** Where a redirect from this address leads. */
    public function follow(string $location): ?self
    {
        if (preg_match('~^[a-z][a-z0-9+.-]*:~i', $location)) {
            return self::parse($location);
        }
        if (strpos($location, '//') === 0) {
            return self::parse("$this->scheme:$location");
        }
        $path = explode('?', $this->target)[0];
        $start = ['/' => '', '?' => $path][$location[0] ?? ''] ?? substr($path, 0, strrpos($path, '/') + 1);
        return self::parse($this->origin() . $start . $location);
    }

    private function usualPort(): int
    {
        return $this->scheme === 'https' ? 443 : 80;
    }
}
