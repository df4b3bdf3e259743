<?php

declare(strict_types=1);

namespace Qifu;

/** One call of `renderShogiBoard`. */
final class Snippet
{
    /** A modX, whose class has another name in each major version. */
    private object $modx;

    public function __construct(object $modx)
    {
        $this->modx = $modx;
    }

    /** @param array<string, mixed> $properties */
    public function render(array $properties): string
    {
        $parameters = new Parameters($properties);
        try {
            $url = (new Sources($this->modx))->url($parameters);
        } catch (Refusal $refusal) {
            return Markup::message($refusal->getMessage());
        }
        // MODX keeps one copy of each script that it is given, and caches them with the page.
        $script = Markup::script($this->modx->getOption('assets_url') . 'components/qifu/qifu.js');
        $this->modx->regClientStartupScript($script, true);
        return Markup::board($parameters->attributes() + ($url === null ? [] : ['url' => $url]));
    }
}
