import asyncio

from pipecat.frames import frames
from pipecat.pipeline.pipeline import Pipeline
from pipecat.pipeline.runner import PipelineRunner
from pipecat.pipeline.task import PipelineTask
from pipecat.processors.aggregators.llm_context import LLMContext
from pipecat.processors.aggregators.llm_response_universal import LLMContextAggregatorPair
from pipecat.processors.frame_processor import FrameProcessor
from pipecat.services.llm_service import FunctionCallParams
from pipecat.services.openai.realtime.llm import OpenAIRealtimeLLMService
from scene import ADDRESS, INSTRUCTIONS, KEY, RATE, Scene

scene = Scene()


async def get_weather(params: FunctionCallParams, city: str):
    """The weather in a city.

    Args:
        city: Its name.
    """
    await params.result_callback({"weather": scene.weather(city)})


class Loudspeaker(FrameProcessor):
    async def process_frame(self, frame, direction):
        await super().process_frame(frame, direction)
        if isinstance(frame, frames.TTSAudioRawFrame):
            scene.audio_bytes += len(frame.audio)
        elif isinstance(frame, frames.TTSTextFrame):
            scene.words += frame.text
        await self.push_frame(frame, direction)


async def speak(task):
    await task.queue_frame(frames.LLMRunFrame())
    async for frame in scene.microphone():
        await task.queue_frame(frames.InputAudioRawFrame(frame, RATE, 1))


async def main():
    model = OpenAIRealtimeLLMService(
        api_key=KEY,
        base_url=f"ws{ADDRESS[4:]}/v1/realtime",
        settings=OpenAIRealtimeLLMService.Settings(system_instruction=INSTRUCTIONS),
    )
    context = LLMContextAggregatorPair(LLMContext(tools=[get_weather]))
    task = PipelineTask(Pipeline([context.user(), model, Loudspeaker(), context.assistant()]))
    task.add_event_handler("on_pipeline_error", lambda _task, one: scene.errors.append(one.error))
    running = asyncio.create_task(PipelineRunner(handle_sigint=False).run(task))
    speaking = asyncio.create_task(speak(task))
    await scene.play()
    speaking.cancel()
    await task.cancel()
    await running


asyncio.run(main())
