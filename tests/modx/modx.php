<?php

// A stand-in for the parts of MODX that the snippet calls.

declare(strict_types=1);

function row(array $fields): object
{
    return new class ($fields) {
        public array $fields;

        public function __construct(array $fields)
        {
            $this->fields = $fields;
        }

        /** @return mixed */
        public function get(string $name)
        {
            return $this->fields[$name] ?? null;
        }

        public function set(string $name, bool $value): void
        {
            $this->fields[$name] = $value;
        }

        public function checkPolicy(string $permission): bool
        {
            return $permission !== $this->get('denied');
        }
    };
}

function modx(array $site): object
{
    return new class ($site) {
        public array $scripts = [];
        public object $resource;
        public object $context;
        private array $site;

        public function __construct(array $site)
        {
            $this->site = $site;
            $this->resource = row(['cacheable' => true]);
            $this->context = row(['key' => 'web']);
        }

        public function getOption(string $key): ?string
        {
            return $this->site['options'][$key] ?? null;
        }

        public function getObject(string $class, array $where): ?object
        {
            $fields = $this->site['resources'][$where['id']] ?? null;
            return $fields ? row($fields + ['published' => true, 'context_key' => 'web']) : null;
        }

        public function getCount(string $class, array $where): int
        {
            return $this->site['resources'][$where['document']]['groups'] ?? 0;
        }

        public function getContext(string $key): object
        {
            return row(['denied' => $key === 'members' ? 'load' : null]);
        }

        public function regClientStartupScript(string $html, bool $plain): void
        {
            $this->scripts[$html] = $html;
        }
    };
}
