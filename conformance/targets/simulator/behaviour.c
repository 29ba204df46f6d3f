/* Switching one fault or variant on, by the name in ACLREF_SIM_BEHAVIOUR. */
#include "sim.h"

Hooks hooks;
static const Behaviour *chosen;

/* Name, API (none for a variant) and kind; a null name ends the list. */
EXPORT const Behaviour *aclrefSimBehaviour(bool fault, int index) { return (fault ? FAULTS : VARIANTS) + index; }

bool choose_behaviour(const char *name) {
    chosen = NULL;
    for (int fault = 0; name && fault < 2; fault++)
        for (const Behaviour *b = aclrefSimBehaviour(fault, 0); b->name; b++)
            if (!strcmp(b->name, name)) chosen = b;
    return chosen || !name || !*name;
}

void use_hooks_for(const char *api) {
    hooks = CLEAN;
    if (!chosen || (chosen->api && strcmp(chosen->api, api))) return;
#define REPLACE(hook) if (chosen->hooks.hook) hooks.hook = chosen->hooks.hook
    REPLACE(sum); REPLACE(moments); REPLACE(step); REPLACE(read);
    REPLACE(write); REPLACE(checked); REPLACE(before); REPLACE(after);
}
