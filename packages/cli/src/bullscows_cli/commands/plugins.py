from bullscows import printable
from bullscows.commands import print_json

from ..typer_apps import AsJson, Setting, new_app, shared_flags

app = new_app()


@app.command()
@shared_flags()
def plugins(setting: Setting, as_json: AsJson = False) -> int:
    """List the plugins, and who answers each hook. BULLSCOWS_DISABLE_PLUGINS names ones to skip.

    \b
    Example:
      bc plugins
    """
    engine, say = setting.engine, setting.narrator.say
    # Asking brings out the faults that show only when a hook is called.
    for offer in (engine.rulesets, engine.strategies, engine.pages):
        offer()
    if as_json:
        print_json([vars(plugin) for plugin in engine.plugins()])
        return 0
    print(say("plugins.plugins"))
    width = max(len(plugin.name) for plugin in engine.plugins())
    for plugin in engine.plugins():
        source = f"{plugin.distribution} {plugin.version}"
        print(printable(f"  {plugin.name:<{width}}  {plugin.status:<8}  {source}".rstrip()))
    print(f"\n{say('plugins.hooks')}")
    for hook, names in engine.hooks().items():
        print(printable(f"  {hook:<22}  {', '.join(names) or '-'}"))
    return 0
