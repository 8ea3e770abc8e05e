import asyncio

from agents.realtime import RealtimeAgent, RealtimeRunner
from agents.realtime.model_inputs import RealtimeModelSendRawMessage
from scene import ADDRESS, INSTRUCTIONS, KEY, Scene

from agents import function_tool, set_tracing_disabled

scene = Scene()
set_tracing_disabled(True)  # traces would go to OpenAI


@function_tool
def get_weather(city: str) -> str:
    """The weather in a city."""
    return scene.weather(city)


async def speak(session):
    async for frame in scene.microphone():
        await session.send_audio(frame)


async def listen(session):
    async for event in session:
        if event.type == "error":
            scene.errors.append(str(event.error))
        elif event.type == "audio":
            scene.audio_bytes += len(event.audio.data)
        elif event.type == "raw_model_event" and event.data.type == "transcript_delta":
            scene.words += event.data.delta


async def main():
    runner = RealtimeRunner(
        RealtimeAgent("Weather", instructions=INSTRUCTIONS, tools=[get_weather])
    )
    address = {"url": f"ws{ADDRESS[4:]}/v1/realtime", "api_key": KEY}
    async with await runner.run(model_config=address) as session:
        tasks = [asyncio.create_task(job(session)) for job in (speak, listen)]
        await session.model.send_event(RealtimeModelSendRawMessage({"type": "response.create"}))
        await scene.play()
        for task in tasks:
            task.cancel()


asyncio.run(main())
