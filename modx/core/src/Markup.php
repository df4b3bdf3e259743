<?php

declare(strict_types=1);

namespace Qifu;

/** All the HTML that the snippet writes. */
final class Markup
{
    /** @param array<string, string> $attributes */
    public static function board(array $attributes): string
    {
        $words = '';
        foreach ($attributes as $name => $value) {
            $words .= " $name=\"" . self::escape($value) . '"';
        }
        return "<qifu-board$words></qifu-board>";
    }

    public static function message(string $text): string
    {
        return '<p class="qifu-message">' . self::escape($text) . '</p>';
    }

    public static function script(string $url): string
    {
        return '<script type="module" src="' . self::escape($url) . '"></script>';
    }

    /** MODX parses a snippet's output again, so the signs of its tags, and of Fenom's, go with HTML's. */
    private static function escape(string $text): string
    {
        return preg_replace_callback('/[&<>"\'\[\]`{}]/', fn (array $sign) => '&#' . ord($sign[0]) . ';', $text);
    }
}
