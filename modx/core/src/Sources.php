<?php

declare(strict_types=1);

namespace Qifu;

/** Turns the first given of `file`, `kifuID`, `url` and `src` into an address for the board to load. */
final class Sources
{
    private object $modx;
    private Settings $settings;

    public function __construct(object $modx)
    {
        $this->modx = $modx;
        $this->settings = new Settings($modx);
    }

    /** @throws Refusal */
    public function url(Parameters $parameters): ?string
    {
        $maxBytes = $this->settings->maxBytes();
        if (($file = $parameters->get('file')) !== null) {
            return self::inline((new Folders($this->settings->folders(), $maxBytes))->read(trim($file, " \t\r\n")));
        }
        if (($id = $parameters->get('kifuID')) !== null) {
            return self::inline((new Resources($this->modx, $maxBytes))->read(trim($id)));
        }
        if (($url = $parameters->get('url')) !== null) {
            return $this->remote(str_replace('&amp;', '&', trim($url)));
        }
        $text = $parameters->get('src');
        return $text === null ? null : self::inline(RichText::plain($text));
    }

    private function remote(string $url): string
    {
        $hosts = new Hosts($this->settings->hosts());
        $address = Address::parse($url);
        if ($address !== null && $hosts->allow($address)) {
            $fetcher = new Fetcher($hosts, $this->settings->maxBytes(), $this->settings->seconds());
            return self::inline($fetcher->fetch($address));
        }
        // A browser drops control characters, which could hide a scheme.
        if (preg_match('~[\x00-\x1f]|^(?!https?:)[a-z][a-z0-9+.-]*:~i', $url)) {
            throw new Refusal("“{$url}” is not a web address.");
        }
        return $url;
    }

    /** Base64 carries any encoding through the page, and holds no sign that HTML or MODX reads. */
    private static function inline(string $bytes): string
    {
        return 'data:application/octet-stream;base64,' . base64_encode($bytes);
    }
}
