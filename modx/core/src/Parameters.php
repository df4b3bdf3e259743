<?php

declare(strict_types=1);

namespace Qifu;

/** The parameters of a call, and the board's attributes that they stand for. */
final class Parameters
{
    private const PLAIN = [
        'sOnHand', 'gOnHand', 'markerAt', 'startAt', 'tesuu', 'type', 'smooth', 'mysteryMoves', 'size',
        'noComment', 'fen', 'variant', 'encoding', 'game', 'noMoveList', 'flip', 'autoplay', 'notation',
        'mode', 'theme', 'pieces', 'lang',
    ];

    /** Pages write these as HTML. A quote in `moves` stays an entity, lest it end its entry. */
    private const HTML = [
        'caption' => ENT_QUOTES,
        'comment' => ENT_QUOTES,
        'sName' => ENT_QUOTES,
        'gName' => ENT_QUOTES,
        'moves' => ENT_NOQUOTES,
    ];

    /** Empty means no pieces here, so the snippet's own value for "not given" is a word. */
    private const SIDES = ['sOnBoard', 'gOnBoard'];
    private const STARTING_PIECES = 'default';

    /** @var array<string, string> */
    private array $values;

    /** @param array<string, mixed> $properties */
    public function __construct(array $properties)
    {
        $this->values = array_map('strval', array_filter($properties, 'is_scalar'));
    }

    /** A parameter's value, or null if it is missing or blank. */
    public function get(string $name): ?string
    {
        $value = $this->values[$name] ?? '';
        return trim($value) === '' ? null : $value;
    }

    /** @return array<string, string> */
    public function attributes(): array
    {
        $attributes = [];
        foreach (self::SIDES as $name) {
            $pieces = $this->values[$name] ?? self::STARTING_PIECES;
            $attributes[$name] = $pieces === self::STARTING_PIECES ? null : $pieces;
        }
        foreach (self::PLAIN as $name) {
            $attributes[$name] = $this->get($name);
        }
        foreach (self::HTML as $name => $quotes) {
            $html = $this->get($name);
            $attributes[$name] = $html === null ? null : html_entity_decode($html, $quotes | ENT_HTML5, 'UTF-8');
        }
        return array_filter($attributes, 'is_string');
    }
}
