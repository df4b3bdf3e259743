<?php

declare(strict_types=1);

namespace Qifu;

/** Undoes what a rich-text editor does to a record. */
final class RichText
{
    /** Text that no editor has marked up comes back as it is, even if a comment holds a tag. */
    public static function plain(string $text): string
    {
        if (!self::isMarkedUp($text)) {
            return $text;
        }
        $lines = preg_replace('~<(br\b[^<>]*|/p|/div|/pre)>(\r?\n)?~i', "\n", $text);
        $bare = preg_replace('~</?[a-z][^<>]*>~i', '', $lines);
        return str_replace("\u{a0}", ' ', html_entity_decode($bare, ENT_QUOTES | ENT_HTML5, 'UTF-8'));
    }

    private static function isMarkedUp(string $text): bool
    {
        $breaks = preg_match_all('~<br\b[^<>]*>~i', $text);
        return preg_match('~^\s*<(p|div|pre)[\s>]~i', $text) || 2 * $breaks > substr_count($text, "\n");
    }
}
