<?php

declare(strict_types=1);

namespace Qifu;

/** The site's resources, which `kifuID` reads from. */
final class Resources
{
    private object $modx;
    private int $maxBytes;

    public function __construct(object $modx, int $maxBytes)
    {
        $this->modx = $modx;
        $this->maxBytes = $maxBytes;
    }

    /** @throws Refusal the same one whether the resource is missing or hidden */
    public function read(string $id): string
    {
        $resource = preg_match('/^\d{1,10}$/D', $id) ? $this->visible((int) $id) : null;
        if ($resource === null) {
            throw Refusal::notFound($id);
        }
        // A static resource's content is only the name of its file.
        if (method_exists($resource, 'getSourceFile')) {
            return RecordFile::read((string) $resource->getSourceFile(), $id, $this->maxBytes);
        }
        $content = (string) $resource->get('content');
        if (strlen($content) > $this->maxBytes) {
            throw Refusal::tooLarge($id);
        }
        return RichText::plain($content);
    }

    private function visible(int $id): ?object
    {
        $restricted = $this->modx->getCount(self::model('modResourceGroupResource'), ['document' => $id]) > 0;
        if ($restricted) {
            $this->keepPageOutOfCache();
        }
        $resource = $this->modx->getObject(self::model('modResource'), ['id' => $id]);
        if (!$resource || !$resource->get('published') || $resource->get('deleted')) {
            return null;
        }
        $context = $resource->get('context_key');
        if ($context !== $this->modx->context->get('key')) {
            $this->keepPageOutOfCache();
            // checkPolicy knows only the current context's rules for resource groups.
            if ($restricted || !$this->mayEnter($context)) {
                return null;
            }
        }
        return $resource->checkPolicy('load') && $resource->checkPolicy('view') ? $resource : null;
    }

    private function mayEnter(string $key): bool
    {
        $context = $this->modx->getContext($key);
        return $context && $context->checkPolicy('load');
    }

    /** A cached call would show every visitor what the first one may see. */
    private function keepPageOutOfCache(): void
    {
        if ($this->modx->resource) {
            $this->modx->resource->set('cacheable', false);
        }
    }

    /** MODX 3 has its classes in a namespace, and logs each use of an old name. */
    private static function model(string $name): string
    {
        return class_exists("MODX\\Revolution\\$name") ? "MODX\\Revolution\\$name" : $name;
    }
}
